// What a course page builds on: readout(), the key caption, the lesson and Help.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { inRepository } from './browser.js';
import { api, becomes, button, exported, open, says } from './harness.js';

function assertNear(got, want) {
  const numbers = [got].flat(2);
  assert.equal(numbers.length, [want].flat(2).length);
  [want].flat(2).forEach((x, i) => assert.ok(Math.abs(numbers[i] - x) < 0.006, `${got}: ${want}`));
}

test("the manual's example marks an answer", async (t) => {
  const manual = readFileSync(inRepository('docs/page.md'), 'utf8');
  const [example] = manual.match(/async function mark[^`]+/);
  const page = await open(t, 'play=0');
  assert.equal(await page.evaluate(`(${example})(1.575)`), 'Right');
  assert.equal(await page.evaluate(`(${example})(1.5)`), 'Try again');
  assert.equal(await page.locator('#caption').textContent(), 'What is U at β = 1?');
});

// The numbers are the answers of docs/teaching.md.
test('each view reads out its own numbers', async (t) => {
  const page = await open(t, 'play=0');
  const read = (spec) => api(page, 'open', spec).then(() => api(page, 'readout'));

  for (const view of ['theory', 'duality']) {
    const problem = `view=${view}&utility=0,1,2&prior=flat&units=bits`;
    const { optimum, free } = await read(`${problem}&beta=1&measure=0.2,0.8,0`);
    assertNear([optimum.beta, optimum.mean, optimum.info, optimum.psi], [1, 1.575, 0.266, 1.309]);
    assertNear(optimum.measure, [0.09, 0.245, 0.665]);
    assertNear([free.info, free.mean, free.bound, free.shortfall], [0.598, 0.8, 1.82, 1.02]);
    assertNear([free.waste, free.measure], [0.598, [0.2, 0.8, 0]]);
  }
  assert.equal((await read('view=theory&info=5')).optimum.beta, Infinity);
  assert.equal((await read('preset=gaussian')).free, null);

  const { optimum, gibbs } = await read('view=channel&utility=1,0;0,1&prior=0.3,0.7&info=0.2');
  assertNear([optimum.info, optimum.mean], [0.2, 0.8567]);
  assertNear(optimum.rule, [[0.63, 0.37], [0.04, 0.96]]);
  assertNear(gibbs.rule[0][0], 1 / (1 + Math.exp(-optimum.beta)));

  const { runs, agents } = await read('view=bandit&at=1000');
  assert.equal(runs, 600);
  assert.deepEqual(agents.map(({ regret }) => Math.round(regret)), [150, 133, 36, 12]);
  assertNear(agents.map(({ knowledge }) => knowledge), [0.12, 0.165, 0.68, 0.89]);
  assert.equal(agents[3].bestShare, agents[3].measure[2]);
});

test("Experiment's results wait for its runs, and are the rows of its CSV", async (t) => {
  const page = await open(t, 'play=0');
  await api(page, 'open', 'view=experiment&world=0.5,0,0.9&agents=max,noisy&runs=200');
  const { results } = await api(page, 'readout');
  const [head, ...rows] = (await exported(page, 'csv')).toString().trim().split(/\r?\n/)
    .map((line) => line.split(','));
  assert.equal(rows.length, 2);
  assert.deepEqual(results.map((result) => head.map((name) => String(result[name] ?? ''))), rows);
});

test('a caption is plain text, outlasts a preset, and stays with its view', async (t) => {
  const words = '<b>Who</b> wins & why?';
  const page = await open(t, `view=bandit&play=0&caption=${encodeURIComponent(words)}`);
  const caption = page.locator('#caption');
  assert.equal(await caption.textContent(), words);
  await page.locator('#bar-preset').selectOption('inside');
  await becomes(page, 'preset', 'inside');
  assert.equal(await caption.textContent(), words);
  await assert.rejects(api(page, 'set', `caption=${'a'.repeat(401)}`), /up to 400 characters/);
  await button(page, 'Theory').click();
  await becomes(page, 'caption', null);
  assert.match(await caption.textContent(), /information/);
});

test("a caption does not hide a game's result", async (t) => {
  const page = await open(t, 'preset=gamble&cycles=1&caption=Good luck.');
  assert.equal(await page.locator('#caption').textContent(), 'Good luck.');
  await api(page, 'move', 1);
  await says(page, /^The game is over\. You collected/);
  assert.match(await page.locator('#caption').textContent(), /^Good luck\. The game is over/);
});

test('the lesson goes on from step 8 to the bandits, and ends inside the Optimist', async (t) => {
  const page = await open(t, 'lesson=8');
  for (const step of [9, 10, 11, 12]) {
    await button(page, 'Next').click();
    await page.getByText(`Step ${step} of 12`).waitFor();
    await becomes(page, 'view', 'bandit');
  }
  await page.getByRole('heading', { name: 'Inside the Optimist' }).waitFor();
  await button(page, 'Finish').click();
  await becomes(page, 'lesson', null);
});

test('Help has the glossary and the three uses of information', async (t) => {
  const page = await open(t, 'play=0');
  await button(page, 'Help and keys').click();
  for (const term of ['Distance from chance', 'Shannon’s information', 'Regret', 'Shortfall']) {
    await page.getByRole('term').getByText(term, { exact: true }).waitFor();
  }
});
