// The Export dialog.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import test from 'node:test';
import { PNG } from 'pngjs';
import { api, button, DESKTOP, exported, open, PHONE, settle, site, until } from './harness.js';

async function openDialog(t, options) {
  const page = await open(t, 'cycles=300&at=200&play=0', options);
  await button(page, 'Export').click();
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  return page;
}

const MENUS = ['format', 'panel', 'size'];

/** Sets the dialog's menus and fields, by name. */
async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) {
    const input = page.getByRole('dialog').locator(`[name=${name}]`);
    if (MENUS.includes(name)) await input.selectOption(value);
    else await input.fill(String(value)).then(() => input.blur());
  }
}

async function downloadFile(page, label = 'Download') {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return file;
}

const download = async (page) => readFile(await (await downloadFile(page)).path());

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

const pdfPage = (pdf) =>
  String(execFileSync('pdfinfo', ['-'], { input: pdf })).match(/\S+ x \S+/)[0];

test('a journal column has its size on paper, and keeps its type when it is trimmed', async (t) => {
  const page = await openDialog(t);
  await choose(page, { format: 'pdf', size: 'column', panel: 'simplex' });
  await page.getByText(/^3\.4 × 3\.1 in .* at 600 dpi, with 8 pt type$/).waitFor();
  assert.equal(pdfPage(await download(page)), '244.8 x 223.2');

  await choose(page, { height: '3 in' });
  await page.getByText(/^3\.4 × 3 in .* at 600 dpi, with 8 pt type$/).waitFor();
  await choose(page, { width: '8,5 CM', dpi: 300, typeSize: 9 });
  await page.getByText(/1004 × 900 px at 300 dpi, with 9 pt type$/).waitFor();

  await page.getByLabel('Transparent background').check();
  const pdf = await download(page);
  assert.equal(pdfPage(pdf), '240.94 x 216');
  const args = ['-png', '-transp', '-singlefile', '-r', '30', '-', '-'];
  assert.equal(PNG.sync.read(execFileSync('pdftocairo', args, { input: pdf })).data[3], 0);

  await choose(page, { width: '3.4' });
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: 'add in, cm' }).waitFor();
});

test('every choice is in full view, on a desktop and on a phone', async (t) => {
  for (const viewport of [DESKTOP, PHONE]) {
    const page = await openDialog(t, { viewport });
    const choices = page.locator('.choices');
    assert.equal(await choices.evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  }
});

test('a script gives sizes as the dialog does', async (t) => {
  const page = await open(t, 'view=theory');
  assert.equal(pdfPage(await exported(page, 'pdf', { size: '6x4in', typeSize: 9 })), '432 x 288');
  const png = PNG.sync.read(await exported(page, 'png', { size: 'column', dpi: 100 }));
  assert.deepEqual([png.width, png.height], [340, 310]);
  await assert.rejects(exported(page, 'png', { size: 'huge' }), /slide, column/);
});

test('downloads are named by what they show', async (t) => {
  const page = await openDialog(t);
  const name = async (label) => (await downloadFile(page, label)).suggestedFilename();
  await choose(page, { format: 'svg' });
  assert.equal(await name(), 'infotrail-prizes-learn-cycle200-slide.svg');
  await choose(page, { size: 'column', panel: 'simplex' });
  assert.equal(await name(), 'infotrail-prizes-learn-simplex-cycle200-column.svg');
  assert.equal(await name('Save as one offline HTML file'), 'infotrail-prizes-learn-cycle200.html');

  await api(page, 'set', 'title=Quỹ đạo / 学习?&at=100');
  await choose(page, { format: 'csv' });
  await downloadFile(page);
  // Chromium names the saved file by the system's locale, so the link is the witness.
  await page.locator('a[download="quỹ-đạo-学习-learn-cycle100.csv"]').waitFor();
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

test('Download takes a size that is still being typed', async (t) => {
  const page = await openDialog(t);
  // The lines that a download adds, and a change removes, move the buttons.
  await choose(page, { format: 'svg', size: 'column' });
  await download(page);
  await page.getByRole('textbox', { name: 'Width' }).fill('4 in');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click({ position: { x: 10, y: 3 } }),
  ]);
  assert.match(await readFile(await file.path(), 'utf8'), /<svg[^>]* width="(4in|288pt)"/);
});

test('a double click on Download saves one file', async (t) => {
  const page = await openDialog(t);
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await choose(page, { format: 'svg' });
  await download(page);
  await button(page, 'Download').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settle(page);
  await choose(page, { format: 'csv' });
  await download(page);
  assert.deepEqual(names.map(extname), ['.svg', '.csv']);
});

test("a small phone shows an export's progress and its outcome", async (t) => {
  const page = await openDialog(t, { viewport: { width: 360, height: 640 } });
  const isInView = (locator) =>
    locator.evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight);
  const downloadFromBottomEdge = () =>
    button(page, 'Download').evaluate((element) => {
      element.scrollIntoView({ block: 'end' });
      element.click();
    });
  await downloadFromBottomEdge();
  assert.ok(await isInView(page.getByText('If no download began')));
  await choose(page, { format: 'gif', seconds: 120 });
  await downloadFromBottomEdge();
  assert.ok(await isInView(button(page.getByRole('dialog'), 'Cancel')));
});

test('after Cancel, the preview has the choices that were made meanwhile', async (t) => {
  const page = await openDialog(t);
  await choose(page, { format: 'gif', seconds: 120 });
  await button(page, 'Download').click();
  await choose(page, { size: 'column' });
  await button(page.getByRole('dialog'), 'Cancel').click();
  await page.getByText('3.4 × 3.1 in').waitFor();
  assert.ok(await page.getByText('Cancelled.').isVisible());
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
