// Users' learners: writing one, handing it in, and who may run what.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  api, atCycle, button, command, drawn, drop, exported, newPage, open, scratch, SMALL, stageOf,
  until,
} from './harness.js';
import { hostPage, shellOf, WAYS } from './hosts.js';
import {
  acting, codeField, consent, lastAgent, learnersIn, learnersKey, openEditor, problem, runButton,
  runCode, SCENE, showsCode, UCB,
} from './learner-page.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const TALKER = acting('print("hello")', 'return 0');

/** Checks that some code is on show, and that the scene has no numbers. */
async function assertWaits(page, code) {
  await showsCode(page, code);
  await page.locator('#code .note', { hasText: 'has not run' }).waitFor();
  await assert.rejects(api(page, 'readout'), /Run/);
  assert.ok(await page.locator('#code pre').isHidden());
}

test('a student writes, mends and hands in a learner, and a teacher sees its run', async (t) => {
  const spec = 'view=bandit&runs=5&cycles=200&seed=4&at=200&play=0';
  const student = await openEditor(t, spec, CLIPBOARD);
  const mistaken = UCB.replace('if 0 in tries:', 'if tries[0] == 0:');
  await runCode(student, mistaken);
  assert.match(await problem(student, 'zero'), /line 12, in cycle 2\b/);
  assert.equal(await student.locator('.lines .marked').textContent(), mistaken.split('\n')[11]);
  assert.equal(await codeField(student).inputValue(), mistaken);

  await codeField(student).fill(UCB);
  await button(student, 'Copy link').click();
  await student.getByText('The link was not copied').waitFor();
  await codeField(student).press('ControlOrMeta+Enter');
  await student.locator('#code-problem:empty').waitFor({ state: 'attached' });
  await api(student, 'pause');
  await api(student, 'seek', 200);
  const handedIn = await api(student, 'readout');
  await button(student, 'Copy link').click();
  await student.getByText('Copied the link').waitFor();

  const teacher = await newPage(t);
  await teacher.goto(await student.evaluate(() => navigator.clipboard.readText()));
  await assertWaits(teacher, UCB);
  await consent(teacher);
  assert.deepEqual(await api(teacher, 'readout'), handedIn);

  // Scrubbing back and on gives what playing straight there does.
  await teacher.locator('#scrubber').fill('50');
  await atCycle(teacher, 50);
  const early = await lastAgent(teacher);
  await api(student, 'seek', 0);
  await api(student, 'seek', 50);
  assert.deepEqual(await lastAgent(student), early);
  assert.ok(early.reward < handedIn.agents.at(-1).reward);
  await teacher.locator('#scrubber').fill('200');
  await atCycle(teacher, 200);
  assert.deepEqual(await api(teacher, 'readout'), handedIn);

  // Consent outlasts a new engine, and a reload.
  const stage = await stageOf(teacher);
  await stage.evaluate(() => {
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')
      .loseContext();
  });
  await until(() => stage.isDetached());
  assert.deepEqual(await api(teacher, 'readout'), handedIn);
  await teacher.reload();
  await drawn(teacher);
  assert.deepEqual(await api(teacher, 'readout'), handedIn);
});

test('a link in a text file opens, and Compare gives the margin that marking does', async (t) => {
  const scene = 'view=bandit&agents=thompson&runs=40&cycles=150&seed=9&theme=dark';
  const file = join(scratch, 'ada.txt');
  const text = `My link (http://127.0.0.1/#${scene}&${learnersKey({ ada: UCB })}).\r\nIt explores.`;
  writeFileSync(file, text);
  const page = await open(t, 'view=theory');
  await drop(page, 'ada.txt', text);
  await assertWaits(page, UCB);
  await consent(page);
  assert.equal((await api(page, 'readout')).runs, 40);

  await button(page, 'Compare').click();
  await until(async () => /view=experiment.*theme=dark/.test(await api(page, 'get')));
  const margin = (csv) => String(csv).match(/,ada,thompson,([^,]+),/)[1];
  const marked = margin(command('experiment', scene, '--pairs', '--learner', file));
  assert.ok(Number(marked) < 0, marked);
  assert.equal(margin(command('experiment', await api(page, 'get'), '--pairs')), marked);
  await page.locator('#description', { hasText: 'worse' }).waitFor({ state: 'attached' });
});

test('a dropped file waits, and is exported, saved and removed', async (t) => {
  const page = await open(t, 'view=experiment&versus=none&runs=4&cycles=100');
  await drop(page, 'ada.py', `\uFEFF${UCB.replaceAll('\n', '\r\n')}`);
  await assertWaits(page, UCB);
  await consent(page);
  const meanOf = (csv) => String(csv).match(/^ada,0.1,4,100,([\d.]+),/m)[1];
  const marked = command('experiment', await api(page, 'get'));
  assert.equal(meanOf(await exported(page, 'csv')), meanOf(marked));

  const download = page.waitForEvent('download');
  await button(page, 'Save as .py').click();
  assert.equal((await download).suggestedFilename(), 'ada.py');
  assert.equal(readFileSync(await (await download).path(), 'utf8'), UCB);

  // A picture holds the code, which waits for whoever opens that.
  const other = await open(t, 'play=0');
  await drop(other, 'ada.svg', await exported(page, 'svg'));
  await assertWaits(other, UCB);

  await button(page, 'Settings').click();
  await button(page, 'Edit ada').click();
  await page.locator('#settings').waitFor({ state: 'hidden' });
  await button(page, 'Settings').click();
  await button(page, 'Remove ada').click();
  await until(async () => !('ada' in await learnersIn(page)));
});

test("in a bare embed, the code of a link and of the host's `set` waits for a click", async (t) => {
  const spec = `${SCENE}&controls=none&${learnersKey({ first: TALKER, second: UCB })}`;
  const host = await hostPage(t, WAYS.element(spec), { viewport: SMALL });
  const shell = await shellOf(host);
  await assertWaits(shell, TALKER);
  await button(shell, 'Close the editor').click();
  await button(shell, 'Show the code').click();
  await shell.getByLabel('Learner to edit').selectOption('second');
  await assertWaits(shell, UCB);
  assert.equal(await runButton(shell).textContent(), 'Run all 2');
  assert.equal((await consent(shell)).agent, 'second');

  await shell.locator('#code').waitFor({ state: 'hidden' });
  const changed = acting('return 1');
  await host.evaluate(
    (key) => document.querySelector('info-trail').set(key), learnersKey({ first: changed }));
  await assertWaits(shell, changed);
});

test('a scene whose code waits can be embedded, and its embed can sleep', async (t) => {
  const page = await open(t, `${SCENE}&${learnersKey({ mine: TALKER })}`);
  await button(page, 'Embed').click();
  await button(page, 'Use this one').click();
  const snippet = await until(() => page.getByLabel('HTML to paste').inputValue());
  await page.getByText('Readers are shown the learners’ code').waitFor();

  const host = await hostPage(t, snippet);
  const shell = await shellOf(host);
  await assertWaits(shell, TALKER);
  const stage = await stageOf(shell);
  await host.evaluate(() => window.frames[0].postMessage({ infotrail: 'sleep' }, '*'));
  await until(() => stage.isDetached());
  assert.equal((await consent(shell)).agent, 'mine');
});

test('an offline file runs its own code, and no other without a click', async (t) => {
  const [learner, file] = ['own.py', 'own.html'].map((name) => join(scratch, name));
  writeFileSync(learner, UCB);
  command('page', SCENE, '--learner', learner, '-o', file);
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  assert.equal((await lastAgent(page)).agent, 'own');
  assert.ok(await page.locator('#code').isHidden());

  await page.goto(`${pathToFileURL(file)}#${SCENE}&${learnersKey({ own: TALKER })}`);
  await assertWaits(page, TALKER);
  const saved = join(scratch, 'saved.html');
  writeFileSync(saved, await exported(page, 'html'));
  const reader = await newPage(t, { offline: true });
  await reader.goto(pathToFileURL(saved).href);
  await assertWaits(reader, TALKER);
  await consent(reader);
  await reader.locator('#code pre', { hasText: 'hello' }).waitFor();

  const quoted = readFileSync(saved, 'utf8').replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const sandbox = `<iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${quoted}">`;
  const shell = await shellOf(await hostPage(t, `${sandbox}</iframe>`));
  assert.equal((await consent(shell)).agent, 'own');
});

test('markup in a name, in printed output and in an error stays text', async (t) => {
  const markup = '<img src=x>';
  const page = await openEditor(t);
  await page.getByLabel('Name', { exact: true }).fill('<b>me');
  await runCode(page, acting(`print("${markup}")`, `fail("${markup}")`));
  assert.ok((await problem(page, 'line 6')).includes(markup));
  assert.equal((await page.locator('#code pre').textContent()).trim(), markup);
  await button(page, 'Settings').click();
  assert.equal(await page.locator('.learner bdi').textContent(), '<b>me');
  assert.equal(await page.locator('img[src=x], b').count(), 0);
});
