// The single file, as the command writes it and as the page saves it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  api,
  button,
  command,
  drawn,
  exported,
  keyOf,
  newPage,
  open,
  scratch,
  stageOf,
} from './harness.js';

const file = join(scratch, 'scene.html');
command('page', 'seed=8&at=120&play=0', '-o', file);

async function openFile(t, path, hash = '') {
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(path) + hash);
  await drawn(page);
  return page;
}

test('the file opens on its scene with no network, unless its address has another', async (t) => {
  const page = await openFile(t, file);
  assert.equal(await (await stageOf(page)).locator('canvas').count(), 1);
  assert.deepEqual([await keyOf(page, 'seed'), (await api(page, 'readout')).cycle], ['8', 120]);
  assert.equal(await keyOf(await openFile(t, file, '#seed=9&play=0'), 'seed'), '9');
});

test('the site saves itself with its data, and that file saves itself again', async (t) => {
  const page = await open(t, 'play=0');
  await button(page, 'Settings').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file…').click(),
  ]);
  await chooser.setFiles({
    name: '</script>.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`reward\n${'0\n1\n2\n2\n'.repeat(20)}`),
  });
  await page.locator('#cycle', { hasText: 'of 80' }).waitFor();

  let from = page;
  for (const cycle of [33, 70]) {
    await api(from, 'pause');
    await api(from, 'seek', cycle);
    const [path, readout] = [join(scratch, `saved-${cycle}.html`), await api(from, 'readout')];
    writeFileSync(path, await exported(from, 'html'));
    await from.close();
    from = await openFile(t, path);
    assert.deepEqual(await api(from, 'readout'), readout);
    await from.reload();
    assert.deepEqual(await api(from, 'readout'), readout);
  }
});
