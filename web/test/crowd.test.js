// Many plain frames on one page, in a browser with Android's eight WebGL contexts.
import assert from 'node:assert/strict';
import test from 'node:test';
import { launch } from './browser.js';
import { api, drawn, host, until } from './harness.js';
import { published } from './hosts.js';

const COUNT = 9;

/** Opens nine frames, and counts the contexts that the browser takes away from them. */
async function openCrowd(t, viewport) {
  const browser = await launch('--max-active-webgl-contexts=8');
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport });
  const evictions = [];
  page.on('console', (message) => {
    if (/Too many active WebGL contexts/.test(message.text())) evictions.push(message.text());
  });
  const frames = Array.from({ length: COUNT }, (_, i) => {
    const address = `${published}#at=${i + 1}&play=0&controls=none`;
    return `<iframe src="${address}" width="320" height="220" frameborder="0"></iframe>`;
  });
  await page.goto(
    await host((_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(frames.join('')),
    ),
    { timeout: 0 },
  );
  const elements = await page.locator('iframe').elementHandles();
  const shells = await Promise.all(elements.map((element) => element.contentFrame()));
  for (const [i, shell] of shells.entries()) {
    assert.match(await api(shell, 'get'), new RegExp(`at=${i + 1}&`));
  }
  return { elements, shells, evictions };
}

test('nine in view all draw, and none takes the context of another', async (t) => {
  const { shells, evictions } = await openCrowd(t, { width: 1000, height: 700 });
  for (const shell of shells) await drawn(shell);
  assert.deepEqual(evictions, []);
});

test('of nine on a phone, those out of sight rest, and come back with WebGL', async (t) => {
  const { elements, shells, evictions } = await openCrowd(t, { width: 390, height: 300 });
  const countAll = (selector) => Promise.all(shells.map((one) => one.locator(selector).count()));
  await until(async () => (await countAll('#stage > iframe')).filter(Boolean).length <= 4);

  const resting = (await countAll('#poster.resting')).lastIndexOf(1);
  await elements[resting].scrollIntoViewIfNeeded();
  await drawn(shells[resting]);
  await shells[resting].frameLocator('#stage > iframe').locator('canvas').waitFor();
  assert.equal(await shells[resting].locator('html').getAttribute('data-engine'), 'webgl');
  assert.equal((await api(shells[resting], 'readout')).cycle, resting + 1);
  assert.deepEqual(evictions, []);
});
