// The address, window.infotrail, and the poster that a link shows first.
import assert from 'node:assert/strict';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  api,
  button,
  DESKTOP,
  drawn,
  keyOf,
  newPage,
  open,
  PHONE,
  site,
  SMALL,
  until,
} from './harness.js';

const addressHoldsSpec = (page) =>
  until(async () => new URL(page.url()).hash === `#${await api(page, 'get')}`);

test('the address reopens what is on screen', async (t) => {
  const page = await open(t, 'play=0');
  await api(page, 'set', 'preset=paper&agents=gibbs,uniform&seed=3&theme=dark');
  await api(page, 'pause');
  await api(page, 'seek', 250);
  await addressHoldsSpec(page);
  const [spec, readout] = [await api(page, 'get'), await api(page, 'readout')];
  assert.equal(readout.cycle, 250);
  assert.deepEqual(Object.keys(readout.agents[0]).sort(), [
    'agent',
    'bound',
    'info',
    'mean',
    'measure',
    'reward',
  ]);

  await page.reload();
  assert.equal(await api(page, 'get'), spec);
  assert.deepEqual(await api(page, 'readout'), readout);
  assert.equal(await page.getAttribute('html', 'data-theme'), 'dark');

  await page.goto(`${site}#seed=99&at=7&play=0`);
  await until(async () => (await keyOf(page, 'seed')) === '99');
  await page.locator('#cycle', { hasText: 'cycle 7 of 3,000' }).waitFor();
});

test('a bad link shows its message beside a working page, and can be corrected', async (t) => {
  const page = await open(t, 'seed=4&cycles=many');
  await page.getByRole('alert').filter({ hasText: 'cycles' }).waitFor();
  await until(async () => (await api(page, 'readout')).cycle > 1);
  assert.equal(new URL(page.url()).hash, '#seed=4&cycles=many');

  await page.getByLabel('The link as typed').fill('seed=4&cycles=50&play=0');
  await button(page, 'Open').click();
  await page.locator('#cycle', { hasText: 'of 50' }).waitFor();
  await addressHoldsSpec(page);

  const spec = await api(page, 'get');
  await page.goto(`${site}#%3Cb%3Ebold=1`);
  await page.getByRole('alert').filter({ hasText: 'bold' }).waitFor();
  assert.equal(await page.locator('#message b').count(), 0);
  assert.equal(await api(page, 'get'), spec);
  await button(page, 'Dismiss').click();
  await addressHoldsSpec(page);
});

test('window.infotrail rejects bad input, keeps the scene, and tells of changes', async (t) => {
  const page = await open(t, 'play=0');
  const spec = await api(page, 'get');
  await assert.rejects(api(page, 'set', 'seed=2&ends=sideways'), /ends/);
  await assert.rejects(api(page, 'seek', 'far'), /number/);
  await assert.rejects(api(page, 'export', 'bmp'), /png, svg/);
  assert.equal(await api(page, 'get'), spec);

  const heard = await page.evaluate(async () => {
    const events = {};
    for (const type of ['change', 'tick'])
      infotrail.addEventListener(type, ({ detail }) => {
        events[type] = detail;
      });
    await infotrail.ready;
    await infotrail.seek(12);
    return events;
  });
  assert.deepEqual(heard, { change: { spec: await api(page, 'get') }, tick: { cycle: 12 } });
});

test('each tab returns to the scene that it was left in, in the present theme', async (t) => {
  const page = await open(t, 'seed=21&at=40&play=0');
  await button(page, 'Theory').click();
  await until(async () => (await keyOf(page, 'view')) === 'theory');
  await api(page, 'set', 'theme=dark');
  await button(page, 'Learn').click();
  await page.locator('#cycle', { hasText: 'cycle 40 of 3,000' }).waitFor();
  assert.deepEqual([await keyOf(page, 'seed'), await keyOf(page, 'theme')], ['21', 'dark']);
});

/** Opens a link while the engine's download never ends. */
async function loading(t, hash, viewport) {
  const page = await newPage(t, { viewport });
  await page.route('**/engine-*.wasm.gz', () => {});
  await page.goto(site + hash);
  await page.getByLabel('Loading').waitFor();
  return page;
}

for (const [file, viewport] of [
  ['poster', DESKTOP],
  ['poster-small', SMALL],
  ['poster-phone', PHONE],
]) {
  test(`${file} shows before the engine, within 28 KB gzipped`, async (t) => {
    const page = await loading(t, '', viewport);
    await until(() => page.locator('#poster img').evaluate((img) => img.naturalWidth));
    const poster = await page.locator('#poster img').evaluate((img) => img.currentSrc);
    assert.match(poster, new RegExp(`/${file}-\\w+\\.svg$`));
    const needed = await page
      .locator('script[src]:not([type=module]), link[rel=stylesheet]')
      .evaluateAll((elements) => elements.map((element) => element.src ?? element.href));
    let bytes = 0;
    for (const url of [site, ...needed, poster])
      bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 28000, `${bytes} bytes`);
  });
}

test("no link shows another scene's poster, and the picture replaces the poster", async (t) => {
  const other = await loading(t, '#preset=paper', DESKTOP);
  assert.equal(await other.locator('#poster').count(), 0);
  assert.equal(await other.locator('#caption').isVisible(), false);

  const changed = await loading(t, '', DESKTOP);
  await changed.goto(`${site}#seed=2`);
  await changed.locator('#poster').waitFor({ state: 'detached' });

  await changed.unrouteAll();
  await changed.goto(site);
  await drawn(changed);
  assert.equal(await changed.locator('#poster').count(), 0);
});
