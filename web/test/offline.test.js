// The single file, as the command writes it and as the page saves it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { api, button, command, drawn, exported, host, keyOf, newPage, open, scratch, site, stageOf } from './harness.js';

const file = join(scratch, 'scene.html');
command('page', 'seed=8&at=120&play=0', '-o', file);

async function openFile(t, path, hash = '') {
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(path) + hash);
  await drawn(page);
  return page;
}

/** A page on another origin that holds one sandboxed frame. */
async function sandboxed(t, src, options) {
  const page = await newPage(t, options);
  await page.goto(await host(({ url }, response) => response.writeHead(200, { 'Content-Type': 'text/html' })
    .end(url === '/scene.html' ? readFileSync(file) : `<iframe sandbox="allow-scripts" width="1100" height="680" src="${src}"></iframe>`)));
  return page.frames()[1];
}

test('the file opens on its scene with no network, unless its address has another', async (t) => {
  assert.ok(readFileSync(file).length <= 5.5e6);
  const page = await openFile(t, file);
  assert.equal(await (await stageOf(page)).locator('canvas').count(), 1);
  assert.deepEqual([await keyOf(page, 'seed'), (await api(page, 'readout')).cycle], ['8', 120]);
  assert.equal(await keyOf(await openFile(t, file, '#seed=9&play=0'), 'seed'), '9');
});

test('the site saves itself with its data, and that file saves itself again', async (t) => {
  const page = await open(t, 'play=0');
  await button(page, 'Settings').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a file…').click()]);
  await chooser.setFiles({ name: '</script>.csv', mimeType: 'text/csv', buffer: Buffer.from(`reward\n${'0\n1\n2\n2\n'.repeat(20)}`) });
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

test('the file runs in a sandbox, where exports are shown to be saved by hand', async (t) => {
  const frame = await sandboxed(t, 'scene.html', { expected: /Download is disallowed|Clipboard API has been blocked|permissions policy/i });
  await drawn(frame);
  assert.equal((await api(frame, 'readout')).cycle, 120);
  await button(frame, 'Export').click();
  await button(frame, 'Download').click();
  await frame.getByRole('img', { name: 'infotrail-learn-120.png' }).waitFor();
  await button(frame, 'Copy link').click();
  assert.match(await frame.getByLabel('The link', { exact: true }).inputValue(), /#.*seed=8/);
});

test('the site in a sandbox says to use the single file', async (t) => {
  const frame = await sandboxed(t, site, { expected: /CORS|Failed to load resource/ });
  await frame.getByRole('alert').filter({ hasText: 'single file' }).waitFor();
});
