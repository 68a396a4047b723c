// No learner can hang or crash the page, and where none can run, the page says so.
import assert from 'node:assert/strict';
import test from 'node:test';
import { button, drawn, newPage, until } from './harness.js';
import { publish } from './hosts.js';
import {
  acting, lastAgent, learnersKey, openEditor, problem, runButton, runCode, SCENE, UCB,
} from './learner-page.js';

/** Each search counts as one step, so only ending its worker stops it. */
const SEARCHES = ['row = [0] * 5000000', 'while True:', '    1 in row'];

/** The lines of each learner's `act`, and what its message says. */
const RUNAWAYS = {
  'an endless loop': [['while True:', '    pass'], /20,000 a cycle/],
  'deep recursion': [['return act(memory, state)'], /200 deep/],
  'a huge list': [['return len([0] * 1000000000)'], /too large/],
  'a number squared again and again': [['n = 3', 'while True:', '    n = n * n'], /too large/],
  'a string doubled for ever': [['s = "x"', 'while True:', '    s = s + s'], /256 MB/],
  'a loop of slow built-ins': [SEARCHES, /a few of its steps/],
  'a key nested too deeply to hash': [
    ['key = ()', 'for i in range(150000):', '    key = (key,)', 'return {key: 0}[key]'], /crashed/,
  ],
};

test('each runaway ends with a message, and then a good learner runs', async (t) => {
  const page = await openEditor(t);
  assert.match(await page.locator('#code details').textContent(), /20,000 steps a cycle.*256 MB/);
  await runCode(page, UCB);
  const expected = await lastAgent(page);
  for (const [name, [lines, message]] of Object.entries(RUNAWAYS)) {
    await t.test(name, async () => {
      await runCode(page, acting(...lines));
      t.diagnostic(await problem(page, message));
      // Other code each time, so that its run is not remembered.
      await runCode(page, `${UCB}# after ${name}\n`);
      assert.deepEqual(await lastAgent(page), expected);
    });
  }

  await t.test('one that is replaced before it is stopped is not blamed on the next', async () => {
    await runCode(page, acting(...SEARCHES, '# again'));
    await button(page, 'Cancel').waitFor();
    await runCode(page, `${UCB}# the next\n`);
    assert.deepEqual(await lastAgent(page), expected);
  });
});

async function openAndRun(t, alter, expected) {
  const page = await newPage(t, { expected });
  await page.goto(`${await publish(alter)}#${SCENE}&${learnersKey({ mine: UCB })}`);
  await drawn(page);
  await runButton(page).click();
  return page;
}

test('where a host allows no workers, the page says so', async (t) => {
  const page = await openAndRun(t, ({ headers }) => {
    headers['Content-Security-Policy'] = "worker-src 'none'";
  }, /worker/i);
  await problem(page, /Web Worker/);
  await assert.rejects(lastAgent(page), /Web Worker/);
});

test("after the workers' download has failed, Run tries again", async (t) => {
  let isMissing = true;
  const page = await openAndRun(t, (answer) => {
    if (isMissing && /worker.*\.wasm/.test(answer.path)) answer.status = 404;
  }, /404/);
  await problem(page, /download/);
  isMissing = false;
  await runButton(page).click();
  await until(async () => !await page.locator('#code-problem').textContent());
  assert.equal((await lastAgent(page)).agent, 'mine');
});
