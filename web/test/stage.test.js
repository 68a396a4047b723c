// Loading the engine, and replacing a stage that can no longer draw.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import test from 'node:test';
import { api, button, command, difference, drawn, exported, host, newPage, open, picture, scratch, site, stageOf, until } from './harness.js';

const folder = join(scratch, 'site');
command('site', folder);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Serves the site's folder under /course/week-1/, with these headers on the engine. */
const staticHost = async (headers) => `${await host(async ({ url }, response) => {
  const name = url.replace('/course/week-1/', '') || 'index.html';
  const body = await readFile(join(folder, name)).catch(() => null);
  response.writeHead(body ? 200 : 404, extname(name) === '.gz' ? headers : { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(body);
})}course/week-1/`;

/** Waits until the screen shows what an export of the stage's size does. */
async function matchesExport(page) {
  const { width, height } = await page.locator('#stage').boundingBox();
  const png = await exported(page, 'png', { width, height, layoutWidth: width });
  await until(async () => difference(png, await picture(page)) < 0.005);
}

for (const [name, headers] of [['no headers', {}], ['Content-Encoding', { 'Content-Encoding': 'gzip' }]]) {
  test(`it runs from a sub-path of a host that sends the engine with ${name}, and asks no other host`, async (t) => {
    const [address, page] = [await staticHost(headers), await newPage(t)];
    const strays = [];
    page.on('request', (request) => request.url().startsWith(address) || strays.push(request.url()));
    await page.goto(`${address}#at=30&play=0`);
    assert.equal((await api(page, 'readout')).cycle, 30);
    assert.deepEqual(strays, []);
  });
}

test('a failed download gives a message and a retry', async (t) => {
  const page = await newPage(t, { expected: /Failed to load resource/ });
  await page.route('**/engine.wasm.gz', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(`${site}#at=30&play=0`);
  await page.getByRole('alert').filter({ hasText: '503' }).waitFor();
  await button(page, 'Retry').click();
  assert.equal((await api(page, 'readout')).cycle, 30);
});

test("a lost context comes back at the same cycle with the user's data", async (t) => {
  const page = await open(t, 'play=0');
  await page.evaluate((csv) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', csv);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `agent,reward\n${'mine,0\nmine,2\nmine,1\nmine,2\n'.repeat(25)}`);
  await page.locator('#cycle', { hasText: 'of 100' }).waitFor();
  await api(page, 'pause');
  await api(page, 'seek', 62);
  const before = await api(page, 'readout');

  const old = await stageOf(page);
  await old.evaluate(() => void setTimeout(() => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()));
  await until(() => old.isDetached());
  assert.deepEqual(await api(page, 'readout'), before);
  assert.equal(before.agents[0].agent, 'mine');
});

test('a new pixel ratio gets a canvas to match', async (t) => {
  const page = await open(t, 'at=300&play=0');
  const old = await stageOf(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', { width: 1000, height: 700, deviceScaleFactor: 2, mobile: false });
  await until(() => old.isDetached());
  await drawn(page);
  await (await stageOf(page)).waitForFunction(() => document.querySelector('canvas').width === 2000);
  assert.equal((await api(page, 'readout')).cycle, 300);
});

test('without WebGL 2 it draws through SVG', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${site}#at=900&play=0`);
  await (await stageOf(page)).locator('img[src]').waitFor();
  await matchesExport(page);
  await api(page, 'seek', 20);
  await matchesExport(page);
});

test('it starts hidden, and draws when it is shown', async (t) => {
  const page = await newPage(t);
  await page.goto(await host((_, response) => response.writeHead(200, { 'Content-Type': 'text/html' })
    .end(`<iframe hidden width="900" height="600" src="${site}#at=900&play=0"></iframe>`)));
  const [, frame] = page.frames();
  assert.equal((await api(frame, 'readout')).cycle, 900);
  await page.locator('iframe').evaluate((element) => (element.hidden = false));
  await drawn(frame);
  await matchesExport(frame);
});
