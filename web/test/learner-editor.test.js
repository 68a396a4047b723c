// The editor of users' learners: its keys, its place in the history, and that it loses no text.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  api, becomes, button, drawn, drop, keyOf, open, settle, until,
} from './harness.js';
import {
  acting, codeField, consent, lastAgent, learnersIn, learnersKey, openEditor, problem, runButton,
  runCode, SCENE, showsCode, UCB,
} from './learner-page.js';

const [FIRST, SECOND] = [acting('return 0'), acting('return 1')];

const focusedName = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Chooses the newest text in a group of the menu "Start from". */
async function startFrom(page, group) {
  const option = page.locator(`optgroup[label="${group}"] option`).first();
  const value = await option.getAttribute('value');
  await page.getByLabel('Start from').selectOption({ value });
  return value;
}

test('the keyboard alone writes and runs a learner, and can leave it', async (t) => {
  const page = await open(t, SCENE);
  await button(page, 'Your own learner').press('Enter');
  await until(async () => 'mine' in await learnersIn(page));
  await press(page, 'ControlOrMeta+a');
  await page.keyboard.type('def start(world):\nreturn {}\n');
  await press(page, 'Backspace', 'Enter');
  await page.keyboard.type('def act(memory, state):  # f?\nif state:\npass\n');
  await press(page, 'Shift+Tab');
  await page.keyboard.type('return 1\n');
  await press(page, 'Backspace');
  await page.keyboard.type('def learn(m, s, a, r, n):\n');
  await press(page, 'Backspace', 'Tab');
  await page.keyboard.type('pass');
  const typed = 'def start(world):\n    return {}\n\ndef act(memory, state):  # f?\n'
    + '    if state:\n        pass\n    return 1\ndef learn(m, s, a, r, n):\n    pass';
  assert.equal(await codeField(page).inputValue(), typed);
  assert.equal(await page.locator('.lines div').count(), 9);

  await press(page, 'ControlOrMeta+Enter');
  await until(async () => (await learnersIn(page)).mine === typed);
  assert.equal((await lastAgent(page)).agent, 'mine');
  assert.equal(await keyOf(page, 'seed'), null);

  // In the text, Undo is the browser's, and leaves the scene alone.
  await press(page, 'ControlOrMeta+a', 'Tab');
  assert.equal(await codeField(page).inputValue(), typed.replace(/^/gm, '    '));
  await press(page, 'ControlOrMeta+z');
  await settle(page);
  assert.equal(await codeField(page).inputValue(), typed);
  assert.equal((await learnersIn(page)).mine, typed);

  await press(page, 'Escape', 'Tab');
  assert.equal(await focusedName(page), 'Compare');
  await press(page, 'Shift+Tab', 'Escape', 'Shift+Tab');
  assert.equal(await focusedName(page), 'Remove this learner');
  await press(page, 'Escape');
  assert.ok(await page.locator('#code').isHidden());
  assert.equal(await focusedName(page), 'Your own learner');
});

test('each Run is a step, and the code follows the user through the page', async (t) => {
  const page = await openEditor(t);
  await runCode(page, FIRST);
  await runCode(page, SECOND);
  await button(page, 'Undo').click();
  await showsCode(page, FIRST);
  await button(page, 'Redo').click();
  await showsCode(page, SECOND);
  await page.goBack();
  await showsCode(page, FIRST);

  // A scene in which the learner does not play must not give its code away.
  const own = { mine: FIRST };
  for (const [act, expected] of [
    [() => page.getByLabel('Preset').selectOption({ index: 1 }), own],
    [() => button(page, 'Theory').click(), {}],
    [() => page.reload(), {}],
    [() => button(page, 'Learn').click(), own],
    [() => button(page, 'Lesson').click(), {}],
    [() => button(page, 'Close the lesson').click(), own],
    [() => button(page, 'Settings').click(), own],
    [() => button(page, 'Reset all settings').click(), own],
    [() => drop(page, 'log.csv', 'reward\n0\n1\n1\n'), {}],
    [() => button(page, 'Remove the data').click(), own],
    [() => page.reload(), own],
  ]) {
    await act();
    await drawn(page);
    await settle(page);
    assert.deepEqual(await learnersIn(page), expected, String(act));
  }
  assert.equal((await lastAgent(page)).agent, 'mine');

  // The history has lost the step that was undone, but the editor has not.
  await button(page, 'Your own learner').click();
  await startFrom(page, 'Run earlier');
  await showsCode(page, SECOND);
});

test('progress stands in the editor while that is open, and else over the picture', async (t) => {
  const page = await openEditor(t, 'view=bandit&agents=max&runs=2000&cycles=1000&play=0');
  await page.locator('#code #work').waitFor();
  await button(page, 'Close the editor').click();
  await page.locator('#notices #work').waitFor();
  await button(page, 'Your own learner').click();
  await page.locator('#code').getByRole('button', { name: 'Cancel' }).click();
  await page.locator('#held').waitFor();
});

test('text that has not been run is never lost', async (t) => {
  const page = await openEditor(t);
  await runCode(page, FIRST);
  await codeField(page).fill(UCB);
  await button(page, 'Close the editor').click();
  await button(page, 'Export').click();
  await page.getByRole('dialog').getByText('Your edits to “mine” have not been run').waitFor();
  await page.reload();
  await drawn(page);
  await button(page, 'Learn').click();
  await becomes(page, 'view', 'learn');
  await codeField(page).waitFor(); // The editor has opened by itself.
  await showsCode(page, UCB);

  await button(page, 'Add a learner').click();
  await until(async () => 'mine 2' in await learnersIn(page));
  await page.getByLabel('Learner to edit').selectOption('mine');
  await showsCode(page, UCB);
  await page.getByLabel('Name', { exact: true }).fill('ada');
  await press(page, 'Enter');
  await until(async () => (await learnersIn(page)).ada === FIRST);
  await showsCode(page, UCB);

  await showsCode(page, await startFrom(page, 'Starting points'));
  await startFrom(page, 'Your edits that were not run');
  await showsCode(page, UCB);

  await button(page, 'Undo').click();
  await showsCode(page, FIRST);
  await page.getByText('are kept under “Start from”').waitFor();
  await button(page, 'Redo').click();
  await showsCode(page, UCB);

  // Code that the engine refuses stays too.
  const huge = `${UCB}#${'x'.repeat(33000)}`;
  await codeField(page).fill(huge);
  await runButton(page).click();
  await problem(page, /32 KB/);
  assert.equal(await codeField(page).inputValue(), huge);
});

test('on a phone, the editor lies beneath the picture, and scrolls to an error', async (t) => {
  const long = `${'# a comment so long that a phone must break it into lines\n'.repeat(500)}${UCB}`;
  const page = await open(t, `${SCENE}&${learnersKey({ mine: long })}`, {
    viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true,
  });
  await consent(page);
  const [picture, editor] = await Promise.all(
    ['#window', '#code'].map((id) => page.locator(id).boundingBox()));
  assert.ok(picture.height >= 120 && picture.y + picture.height <= editor.y);
  const { fontSize, hidden } = await codeField(page).evaluate((area) => ({
    fontSize: getComputedStyle(area).fontSize,
    hidden: area.scrollHeight - area.clientHeight,
  }));
  assert.deepEqual([fontSize, hidden], ['16px', 0]);

  await runCode(page, long.replace('tries.index(0)', 'tries.index(7)'));
  await problem(page, 'line 510');
  const [line, field] = await Promise.all(
    ['.marked', '.code-field'].map((name) => page.locator(name).boundingBox()));
  assert.ok(line.y >= field.y && line.y + line.height <= field.y + field.height);
  assert.ok((await api(page, 'get')).length > 38000);
});
