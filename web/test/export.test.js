// The Export dialog.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import test from 'node:test';
import { PNG } from 'pngjs';
import { api, button, open, site, until } from './harness.js';

async function openDialog(t, options) {
  const page = await open(t, 'cycles=300&at=200&play=0', options);
  await button(page, 'Export').click();
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  return page;
}

/** Sets the dialog's menus and fields, by name. */
async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) {
    const input = page.getByRole('dialog').locator(`[name=${name}]`);
    if (typeof value === 'number') await input.fill(String(value)).then(() => input.blur());
    else await input.selectOption(value);
  }
}

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  return readFile(await file.path());
}

test('each format downloads, at the chosen size', async (t) => {
  const page = await openDialog(t);
  await choose(page, { width: 500, height: 320 });
  await page.getByLabel('Transparent background').check();
  const png = PNG.sync.read(await download(page));
  assert.deepEqual([png.width, png.height, png.data[3]], [500, 320, 0]);

  for (const [format, start] of [
    ['svg', /<svg/],
    ['pdf', /^%PDF/],
    ['csv', /reward/],
  ]) {
    await choose(page, { format });
    assert.match(String((await download(page)).subarray(0, 200)), start);
  }
  await choose(page, { format: 'gif', seconds: 1 });
  assert.match(String((await download(page)).subarray(0, 6)), /^GIF89a/);

  await choose(page, { format: 'svg' });
  const whole = await download(page);
  await choose(page, { panel: { index: 1 } });
  assert.ok((await download(page)).length < whole.length);

  await choose(page, { width: 8193 });
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: '8,192' }).waitFor();
});

test('a video plays at the chosen size, and a long clip can be cancelled', async (t) => {
  const page = await openDialog(t);
  await choose(page, { format: 'webm', width: 480, height: 270, seconds: 1 });
  await download(page);
  await page.waitForFunction(() => document.querySelector('video')?.videoWidth === 480);

  for (const format of ['webm', 'gif']) {
    await choose(page, { format, seconds: 30 });
    await button(page, 'Download').click();
    await until(() => page.getByLabel('Export progress').evaluate((bar) => bar.value > 0));
    await button(page.getByRole('dialog'), 'Cancel').click();
    await page.getByText('Cancelled.').waitFor();
  }
  assert.equal((await api(page, 'readout')).cycle, 200);
});

test('the link and the image go to the clipboard', async (t) => {
  const page = await openDialog(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Copy link').click();
  await page.getByText('Copied the link.').waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `${site}#${await api(page, 'get')}`,
  );
  await button(page, 'Copy image').click();
  await page.getByText('Copied the image.').waitFor();
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    'image/png',
  ]);
});
