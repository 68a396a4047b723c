// theme=auto, which follows the reader's setting.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { PNG } from 'pngjs';
import {
  api, command, drawn, exported, keyOf, newPage, scratch, stageOf, until,
} from './harness.js';
import { hostPage, published, shellOf, WAYS } from './hosts.js';

/** The share of a PNG file's pixels that are dark. */
function darkness(png) {
  const { data, width, height } = PNG.sync.read(png);
  let dark = 0;
  for (let i = 0; i < data.length; i += 4) if (Math.max(...data.subarray(i, i + 3)) < 80) dark++;
  return dark / (width * height);
}

test('it is dark before the engine loads, and then follows the setting', async (t) => {
  const page = await newPage(t, { colorScheme: 'dark' });
  let letThrough;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/engine*.gz', (route) => held.then(() => route.continue()));
  await page.goto(`${published}#at=500&play=0&theme=Auto`, { waitUntil: 'domcontentloaded' });
  assert.ok(darkness(await page.screenshot()) > 0.95);

  letThrough();
  await drawn(page);
  assert.ok(darkness(await page.screenshot()) > 0.85);
  const stage = await stageOf(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await until(async () => darkness(await page.screenshot()) < 0.1);
  await page.emulateMedia({ colorScheme: 'dark' });
  await until(async () => darkness(await page.screenshot()) > 0.85);
  assert.deepEqual([await keyOf(page, 'theme'), stage.isDetached()], ['auto', false]);

  assert.ok(darkness(await exported(page, 'png', { width: 640, height: 360 })) < 0.1);
  await api(page, 'set', 'theme=light');
  await until(async () => darkness(await page.screenshot()) < 0.1);
});

test('an element follows it too', async (t) => {
  const page = await hostPage(t, WAYS.element('view=theory&theme=auto'), { colorScheme: 'dark' });
  await drawn(await shellOf(page));
  await until(async () => darkness(await page.locator('info-trail').screenshot()) > 0.8);
});

test('the command draws it light', () => {
  const shapes = (theme) => {
    const file = join(scratch, `${theme}.svg`);
    command('figure', `view=theory&theme=${theme}`, '-o', file);
    return readFileSync(file, 'utf8').split('</metadata>')[1];
  };
  assert.equal(shapes('auto'), shapes('light'));
  assert.notEqual(shapes('auto'), shapes('dark'));
});
