// A picture that has more pixels than the GPU allows is drawn whole, at a lower ratio.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, difference, exported, open, stageOf, until } from './harness.js';

/** The canvas's box, the pixels that it asks for and those that it has, and the GPU's limit. */
async function measure(page) {
  return (await stageOf(page)).evaluate(() => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    return {
      box: [canvas.clientWidth, canvas.clientHeight],
      asked: [canvas.width, canvas.height],
      given: [gl.drawingBufferWidth, gl.drawingBufferHeight],
      limit: gl.getParameter(gl.MAX_TEXTURE_SIZE),
    };
  });
}

/** Checks that a stage too tall for the GPU has a whole canvas, nearly as tall as is allowed. */
async function assertLowered(page, screenRatio) {
  const stage = await page.locator('#stage').boundingBox();
  await until(async () => (await measure(page)).box[1] === stage.height);
  const { box, asked, given, limit } = await measure(page);
  assert.ok(stage.height * screenRatio > limit, `a stage ${stage.height} high is past the limit`);
  assert.deepEqual(given, asked);
  assert.ok(given[1] > 0.95 * limit);
  assert.ok(Math.abs(given[0] - given[1] * box[0] / box[1]) <= 1, 'it keeps its shape');
}

test('a tall window lowers the ratio, and a shorter one has it back', async (t) => {
  const [width, height] = [320, 3600];
  const options = { viewport: { width, height }, deviceScaleFactor: 3 };
  const page = await open(t, 'at=900&play=0&controls=none', options);
  await assertLowered(page, 3);
  const png = await exported(page, 'png', { width, height, layoutWidth: width });
  await until(async () => difference(png, await page.screenshot({ scale: 'css' })) < 0.01);

  await page.setViewportSize({ width, height: 900 });
  await until(async () => String((await measure(page)).given) === '960,2700');
});

test('so does a picture that has grown and scrolls', async (t) => {
  const options = { viewport: { width: 320, height: 400 }, deviceScaleFactor: 10 };
  const page = await open(t, 'panels=world&play=0', options);
  assert.equal((await measure(page)).given[0], 10 * 320);
  await api(page, 'set', 'panels=all');
  await assertLowered(page, 10);
});
