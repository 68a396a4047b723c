// Imported data stays the data that it is: in links, in pictures, and in how its columns are read.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { inRepository } from './browser.js';
import {
  api,
  atCycle,
  becomes,
  button,
  drop,
  exported,
  frames,
  keyOf,
  open,
  openSettings,
  says,
  until,
} from './harness.js';

const REWARDS = 'agent,reward\nDQN,2\nDQN,0\nDQN,1\n';

const dropSample = (page, name) =>
  drop(page, name, readFileSync(inRepository(`scene/table/testdata/${name}`)));

/** Each agent's total at the end of the run on show. */
async function totals(page) {
  await api(page, 'seek', 1e6);
  return Object.fromEntries(
    (await api(page, 'readout')).agents.map(({ agent, reward }) => [agent, reward]),
  );
}

test('a link or picture of imported data asks for the file, and keeps its settings', async (t) => {
  const page = await open(t, 'title=Mine&play=0');
  await drop(page, 'mine.csv', REWARDS);
  await says(page, /does not hold it/);
  await atCycle(page, 3);
  await frames(page, 5);
  assert.equal(await page.locator('#message').isVisible(), true, 'the note stays');
  const spec = await api(page, 'set', 'names=Ours&strength=2&at=2&play=0');
  const [readout, figure] = [await api(page, 'readout'), await exported(page, 'svg')];

  const [byLink, byPicture] = [await open(t, spec), await open(t, 'play=0')];
  await drop(byPicture, 'figure.svg', figure);
  for (const other of [byLink, byPicture]) {
    await other.getByText('This scene needs the file “mine.csv”').waitFor();
    await assert.rejects(api(other, 'readout'), /mine\.csv/);
    await assert.rejects(api(other, 'export', 'svg'), /mine\.csv/);
    assert.doesNotMatch((await api(other, 'describe')).text, /Ours/);
    const [chooser] = await Promise.all([
      other.waitForEvent('filechooser'),
      button(other, 'Choose the file…').click(),
    ]);
    await chooser.setFiles({
      name: 'mine.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(REWARDS),
    });
    await atCycle(other, 2);
    assert.deepEqual([await api(other, 'get'), await api(other, 'readout')], [spec, readout]);
  }
});

test('the file input is in the document, as iOS needs, and takes one file twice', async (t) => {
  const page = await open(t, 'play=0');
  await openSettings(page);
  for (let time = 0; time < 2; time++) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose a file…').click(),
    ]);
    assert.ok(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles(inRepository('scene/table/testdata/one-column.csv'));
    await becomes(page, 'data', 'one-column.csv');
    await button(page, 'Undo that').click();
    await becomes(page, 'data', null);
  }
});

test('a UTF-16 file of several megabytes is read whole', async (t) => {
  const page = await open(t, 'play=0');
  // Each 𝛽 is two code units, and the first piece of the copy ends between those of one.
  const name = '𝛽'.repeat(13);
  const text = `\ufeffagent,reward\n${`${name},1\n`.repeat(40000)}`;
  assert.equal(text.codePointAt(2 ** 20 - 1), name.codePointAt(0));
  const file = { name: 'wide.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'utf16le') };
  await page.locator('input[type=file]').setInputFiles(file);
  await says(page, /1 agent, with 1 run of 40000 cycles/);
});

test('a grouped file asks, says what it read, and can be read another way', async (t) => {
  const page = await open(t, 'play=0');
  const before = await api(page, 'get');
  await dropSample(page, 'seeds.csv');
  const dialog = page.getByRole('dialog', { name: 'Columns of seeds.csv' });
  await dialog.waitFor();
  assert.equal(await api(page, 'get'), before);
  await button(dialog, 'Import').click();
  await says(page, /algorithm.*seed/);
  assert.deepEqual(await totals(page), { A: 2, B: 0 });
  await api(page, 'set', 'run=2');
  assert.deepEqual(await totals(page), { A: 1, B: 2 });

  await page.reload();
  assert.deepEqual(await totals(page), { A: 1, B: 2 });

  await openSettings(page);
  await button(page, 'Choose columns…').click();
  await dialog.getByLabel('Run').selectOption('none');
  await button(dialog, 'Import').click();
  await dialog.getByRole('alert').filter({ hasText: 'cycle' }).waitFor();
  await dialog.getByLabel('Cycle').selectOption('none');
  await button(dialog, 'Import').click();
  await becomes(page, 'run-column', 'none');
  assert.deepEqual(await totals(page), { A: 3, B: 2 });
  await page.keyboard.press('Control+z');
  await becomes(page, 'run', '2');
  assert.deepEqual(await totals(page), { A: 1, B: 2 });
});

test('a table dropped on Learn opens in its view, and row numbers are asked about', async (t) => {
  const page = await open(t, 'play=0');
  await dropSample(page, 'weather.csv');
  await becomes(page, 'utility', '100,0;-80,0');
  assert.equal(await keyOf(page, 'view'), 'channel');

  await dropSample(page, 'options.csv');
  await button(page.getByRole('dialog'), 'Import').click();
  await until(async () => (await keyOf(page, 'utility')) === '0.9,0.1;0.4,0.6;0.5,0.5');
});

test('bare numbers dropped on Learn can be read as a table of utilities', async (t) => {
  const page = await open(t, 'play=0');
  await dropSample(page, 'savetxt.txt');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Reward').selectOption('none');
  await button(dialog, 'Import').click();
  await becomes(page, 'utility', '5,-1;-2,3');
});

test('a picture refuses another file of the same name, and Undo takes a file away', async (t) => {
  const page = await open(t, 'play=0');
  const waits = () => page.getByText('This scene needs the file').waitFor();
  await drop(page, 'mine.csv', REWARDS);
  await atCycle(page, 3);
  const figure = await exported(page, 'svg');
  await drop(page, 'mine.csv', 'agent,reward\nRandom,9\n');
  await says(page, /1 cycle/);
  await drop(page, 'figure.svg', figure);
  await waits();
  await drop(page, 'mine.csv', REWARDS);
  await button(page, 'Undo that').click();
  await waits();
});

test('a question outlasts its dialog, and a drop leaves an open editor alone', async (t) => {
  const page = await open(t, 'play=0');
  await dropSample(page, 'seeds.csv');
  await button(page.getByRole('dialog'), 'Cancel').click();
  await button(page, 'Choose columns…').press('Enter');
  await page.getByRole('dialog').getByLabel('Run').selectOption('none');
  await dropSample(page, 'weather.csv');
  await says(page, 'Close the dialog');
  assert.equal(await page.getByRole('dialog').getByLabel('Run').inputValue(), 'none');
});
