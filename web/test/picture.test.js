// The picture on screen, and its agreement with the exports and the command.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  api,
  button,
  command,
  DESKTOP,
  difference,
  drawn,
  exported,
  frames,
  newPage,
  open,
  PHONE,
  picture,
  site,
  SMALL,
  stageOf,
  until,
} from './harness.js';

/** Runs in each document, and counts its WebGL draw calls. */
function countDraws() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  window.draws = 0;
  WebGL2RenderingContext.prototype.drawElements = function count(...args) {
    window.draws++;
    return drawElements.apply(this, args);
  };
}

test('the canvas moves while playing, and is not drawn when paused or off screen', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(countDraws);
  await page.goto(site);
  await drawn(page);
  assert.equal(await (await stageOf(page)).locator('canvas').count(), 1);
  const first = await picture(page);
  await until(async () => difference(first, await picture(page)) > 0.001);

  const stage = await stageOf(page);
  const draws = async () => {
    await stage.evaluate(() => {
      window.draws = 0;
    });
    await frames(page, 20);
    return stage.evaluate(() => window.draws);
  };
  await until(async () => (await draws()) > 0);
  await page.evaluate(() => {
    document.body.style.translate = '0 200vh';
  });
  await until(async () => (await draws()) === 0);
  await page.evaluate(() => {
    document.body.style.translate = '';
  });
  await until(async () => (await draws()) > 0);

  await button(page, 'Pause').click();
  await until(async () => (await draws()) === 0);
  assert.equal(await draws(), 0);
});

for (const deviceScaleFactor of [1, 2]) {
  test(`the screen agrees with the exported PNG at pixel ratio ${deviceScaleFactor}`, async (t) => {
    const page = await open(t, 'at=900&play=0', { deviceScaleFactor });
    const { width, height } = await page.locator('#stage').boundingBox();
    const png = await exported(page, 'png', {
      width: width * deviceScaleFactor,
      height: height * deviceScaleFactor,
      layoutWidth: width,
    });
    await until(async () => difference(png, await picture(page)) < 0.003);
    // The tolerance is tight enough to tell two moments of one run apart.
    await api(page, 'seek', 20);
    await until(async () => difference(png, await picture(page)) > 0.003);
  });
}

test('a cloud on screen agrees with its exported PNG after it has played', async (t) => {
  const page = await open(t, 'runs=300&at=100&speed=30&panels=simplex,plane');
  await until(async () => (await api(page, 'readout')).cycle > 130);
  await api(page, 'pause');
  const { width, height } = await page.locator('#stage').boundingBox();
  const png = await exported(page, 'png', { width, height, layoutWidth: width });
  await until(async () => difference(png, await picture(page)) < 0.001);
  await api(page, 'set', 'runs=2');
  await until(async () => difference(png, await picture(page)) > 0.001);
});

test('the page and the command give the same run', async (t) => {
  const spec = 'agents=max,noisy,randml,gibbs&seed=11&cycles=400&at=400&play=0';
  const page = await open(t, spec);
  const rows = (csv) =>
    csv
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
  const [inPage, native] = [rows(String(await exported(page, 'csv'))), rows(command('run', spec))];
  assert.ok(native.length >= 1600);
  assert.equal(inPage.length, native.length);
  // The last bits of exp and log differ between platforms.
  native.forEach((row, i) =>
    row.forEach((cell, j) =>
      assert.ok(
        cell === inPage[i][j] || Math.abs(cell - inPage[i][j]) < 1e-9,
        `row ${i}: ${row} and ${inPage[i]}`,
      ),
    ),
  );
});

test('seeking to a cycle, from either side, gives the state that playing to it does', async (t) => {
  const page = await open(t, 'seed=5');
  await until(async () => (await api(page, 'readout')).cycle >= 8);
  await api(page, 'pause');
  const played = await api(page, 'readout');
  for (const from of [3000, 0]) {
    await api(page, 'seek', from);
    assert.notDeepEqual(await api(page, 'readout'), played);
    await api(page, 'seek', played.cycle);
    assert.deepEqual(await api(page, 'readout'), played);
  }
});

test('the picture has most of the page, and keeps its size as it plays', async (t) => {
  const page = await open(t, 'play=0');
  const room = () => page.locator('#window').boundingBox();
  for (const size of [DESKTOP, SMALL, PHONE]) {
    await page.setViewportSize(size);
    await api(page, 'open', 'play=0');
    const box = await room();
    await api(page, 'seek', 2999);
    await api(page, 'play');
    assert.deepEqual(await room(), box);
    assert.ok(box.height > 0.68 * size.height);
  }
  await api(page, 'set', 'controls=none');
  assert.deepEqual(await room(), { x: 0, y: 0, ...PHONE });
});
