// The site on hosts that cache, cut, stall, redirect and forbid, and in browsers that are too old.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import test from 'node:test';
import { inRepository } from './browser.js';
import { api, button, drawn, exported, host, newPage, says, site, until } from './harness.js';
import { hostPage, script, shellOf, statusOfMissing, TYPES } from './hosts.js';

/** The policy that docs/page.md gave with the first release. Hosts send it as it was then. */
const RELEASED_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
  "font-src 'self' data:; img-src 'self' blob: data:; media-src blob:; " +
  "connect-src 'self' blob:; frame-src 'self'; base-uri 'none'; form-action 'none'";

const NOT_FOUND = /Failed to load resource|Refused to (apply|execute)/;
const BAD_SCRIPT = /Unexpected|Invalid|missing|Unterminated/i;
const PAUSED = '#at=30&play=0';

const folder = inRepository('dist/site');
const built = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const index = String(built.get('index.html'));
const contents = JSON.parse(index.match(/id="contents">(.*?)<\/script>/)[1]);
const ENGINE = contents.modules.engine.name;
const EARLY = index.match(/<script src="(.*?)"/)[1];
const MAIN = index.match(/type="module" src="(.*?)"/)[1];
const STYLES = index.match(/"stylesheet" href="(.*?)"/)[1];

const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);

/** The site as an earlier release had it: every file that is named by its content is another. */
function earlierSite() {
  const rename = (text) => text.replace(/-[A-Z2-7]{8}\./g, '-OLD$&');
  const isText = (name) => !/\.(gz|woff2)$/.test(name);
  return new Map(
    [...built].map(([name, body]) => [rename(name), isText(name) ? rename(String(body)) : body]),
  );
}

/**
 * A host of the site at /site/, which lets browsers keep every answer for an hour. Its `files` can
 * be replaced. `answer` may take a request over, by returning true.
 */
async function cachingHost({ files = built, headers, answer } = {}) {
  const server = { files, asked: [] };
  server.origin = await host((request, response) => {
    const path = request.url.split('?')[0];
    const name = path.replace('/site/', '') || 'index.html';
    const body = server.files.get(name);
    server.asked.push(name);
    response.setHeader('Cache-Control', 'max-age=3600');
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    for (const header of Object.entries(headers ?? {})) response.setHeader(...header);
    const times = server.asked.filter((other) => other === name).length;
    if (answer?.({ path, name, body, times, response })) return;
    response.writeHead(body ? 200 : statusOfMissing(path)).end(body);
  });
  server.address = `${server.origin}site/`;
  return server;
}

/** A host whose first answer for one file is only half of it, and says that it is whole. */
const cuttingHost = (file) =>
  cachingHost({
    answer: ({ name, body, times, response }) =>
      name === file && times === 1 && response.end(firstHalf(body)),
  });

/** Runs in each document: the long waits for a download end when `endLongWaits` is called. */
function holdLongWaits() {
  const { setTimeout, clearTimeout } = window;
  const waits = new Map();
  window.setTimeout = (run, ms, ...rest) => {
    if (!(ms >= 15000)) return setTimeout(run, ms, ...rest);
    const id = setTimeout(() => {});
    waits.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => waits.delete(id) || clearTimeout(id);
  window.endLongWaits = () => {
    for (const [id, run] of [...waits]) if (waits.delete(id)) run();
    return true;
  };
}

/** Ends the long waits of a shell, once its bar shows this fraction of the engine. */
const waitLongAt = (shell, fraction) =>
  shell.waitForFunction(
    (least) => document.getElementById('loaded')?.value >= least && window.endLongWaits(),
    fraction,
  );

const HALF = firstHalf(built.get(ENGINE)).length / built.get(ENGINE).length;

async function visit(t, address, { before, ...options } = {}) {
  const page = await newPage(t, options);
  if (before) await page.addInitScript(before);
  await page.goto(address + PAUSED, { waitUntil: 'commit' });
  return page;
}

async function works(page) {
  await drawn(page);
  assert.equal((await api(page, 'readout')).cycle, 30);
  assert.equal(await page.locator('#message, #unstyled').filter({ visible: true }).count(), 0);
}

test('it asks for its few files together, and for the engine before most come', async (t) => {
  const held = new Map();
  const server = await cachingHost({
    answer: ({ name, body, response }) =>
      [EARLY, MAIN, STYLES].includes(name) && held.set(name, () => response.end(body)),
  });
  const page = await visit(t, server.address);
  await until(() => held.size === 3);
  held.get(EARLY)();
  await until(() => server.asked.includes(ENGINE));
  held.get(MAIN)();
  held.get(STYLES)();
  await works(page);
  const scripts = server.asked.filter((name) => name.endsWith('.js'));
  assert.equal(scripts.length, 4, scripts.join());
  assert.deepEqual(server.asked.filter((name) => name.endsWith('.gz')), [ENGINE]);
});

test('it runs under the released policy, on a host that forbids all frames', async (t) => {
  const headers = { 'Content-Security-Policy': RELEASED_POLICY, 'X-Frame-Options': 'DENY' };
  const page = await visit(t, (await cachingHost({ headers })).address);
  await works(page);
  await button(page, 'Settings').click();
  await page.locator('#settings .field').first().waitFor();
  assert.ok((await exported(page, 'png')).length > 0);
  assert.ok(String(await exported(page, 'html')).includes(contents.modules.worker.name));
  assert.equal((await fetch(site)).headers.get('Content-Security-Policy'), RELEASED_POLICY);
});

/** Redirects the folder's index to the folder's name, and serves it there. */
function withoutSlash({ path, response }) {
  if (path === '/site') {
    return response.writeHead(200, { 'Content-Type': 'text/html' }).end(index);
  }
  const isIndex = path === '/site/' || path === '/site/index.html';
  return isIndex && response.writeHead(301, { Location: '/site' }).end();
}

test('it runs on a host that redirects /site/index.html to /site', async (t) => {
  const { address } = await cachingHost({ answer: withoutSlash });
  const page = await visit(t, `${address}index.html`, { expected: NOT_FOUND });
  await works(page);
  assert.equal(page.url().split('#')[0], address);
  await page.reload();
  await works(page);

  const html = `${script(address)}<info-trail spec="${PAUSED}"></info-trail>`;
  await works(await shellOf(await hostPage(t, html, { expected: NOT_FOUND })));
});

test('it says what to do if such a host also forbids inline scripts', async (t) => {
  const headers = { 'Content-Security-Policy': RELEASED_POLICY };
  const { address } = await cachingHost({ answer: withoutSlash, headers });
  const page = await visit(t, address, { expected: /./ });
  await page.getByText('add a / after that').waitFor();
});

for (const [lost, isLost] of [
  ['nothing', () => false],
  ['the engine', (name) => name.endsWith('.gz')],
  ['all but index.html', (name) => name !== 'index.html'],
]) {
  test(`a reader who comes back after a release gets in, having lost ${lost}`, async (t) => {
    const server = await cachingHost({
      files: earlierSite(),
      answer({ name, response }) {
        if (isLost(name)) response.setHeader('Cache-Control', 'no-store');
      },
    });
    const page = await visit(t, server.address, { expected: NOT_FOUND });
    await works(page);
    await page.goto('about:blank');
    server.files = built;
    await page.goto(server.address + PAUSED, { waitUntil: 'commit' });
    await works(page);
    assert.equal(server.asked.includes(ENGINE), lost !== 'nothing');
  });
}

test('Retry gets a page that was reloaded during a release to the new one', async (t) => {
  const files = new Map([...earlierSite()].filter(([name]) => !name.endsWith('.gz')));
  const server = await cachingHost({ files });
  const page = await visit(t, server.address, { expected: NOT_FOUND });
  await says(page, '404');
  await page.reload();
  await says(page, '404');
  server.files = built;
  await button(page, 'Retry').click();
  await works(page);
});

test('a page that was open during a release offers to reload, and keeps its scene', async (t) => {
  const server = await cachingHost({ files: earlierSite() });
  const page = await visit(t, server.address, { expected: NOT_FOUND });
  await works(page);
  server.files = built;
  await button(page, 'Settings').click();
  await says(page, 'may have been updated');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await works(page);
  await button(page, 'Settings').click();
  await page.locator('#settings .field').first().waitFor();
});

test('an engine that the browser has kept cut short is fetched again', async (t) => {
  const server = await cuttingHost(ENGINE);
  const page = await newPage(t);
  await page.goto(`${server.address}boot.js`);
  await page.evaluate((name) => fetch(name).then((response) => response.blob()), ENGINE);
  await page.goto(server.address + PAUSED);
  await works(page);
});

test('Retry replaces a script that the browser has kept cut short', async (t) => {
  const page = await visit(t, (await cuttingHost(MAIN)).address, { expected: BAD_SCRIPT });
  await button(page, 'Retry').click();
  await works(page);
});

test("Retry replaces a stage's script that the browser has kept cut short", async (t) => {
  const { address } = await cuttingHost(contents.stageScript);
  const page = await visit(t, address, { before: holdLongWaits, expected: BAD_SCRIPT });
  await page.getByLabel('Starting').waitFor();
  await waitLongAt(page, 1);
  await button(page, 'Retry').click();
  await works(page);
});

test('a reload replaces styles that the browser has kept cut short', async (t) => {
  const server = await cuttingHost(STYLES);
  const page = await visit(t, server.address);
  await page.getByText('Reload the page').waitFor();
  await until(() => server.asked.filter((name) => name === STYLES).length === 2);
  await page.reload();
  await works(page);
});

for (const [fault, message, spoil] of [
  ['is cut short', /bytes, not/, (body, response) => response.end(firstHalf(body))],
  ['is a sign-in page', /could not/, (_, response) => response.end('<p>Sign in'.repeat(1e5))],
  ['is missing', /404/, (_, response) => response.writeHead(404).end()],
]) {
  test(`while the engine ${fault} it says so, and Retry asks the server again`, async (t) => {
    let isMended = false;
    const { address } = await cachingHost({
      answer: ({ name, body, response }) => name === ENGINE && !isMended && spoil(body, response),
    });
    const page = await visit(t, address, { expected: NOT_FOUND });
    await says(page, message);
    isMended = true;
    await button(page, 'Retry').click();
    await works(page);
  });
}

/** A host whose first answer for one file stops halfway, until its `resume` is called. */
async function stallingHost(file, headers) {
  const server = await cachingHost({
    headers,
    answer({ name, body, times, response }) {
      if (name !== file || times > 1) return false;
      response.write(firstHalf(body));
      server.resume = () => response.end(body.subarray(firstHalf(body).length));
      return true;
    },
  });
  return server;
}

/** Waits until a page whose download of a file has stalled says so. */
async function stalls(page, file) {
  if (file === ENGINE) await waitLongAt(page, HALF);
  const message = page.getByRole('alert').filter({ hasText: 'Check the connection' });
  await until(async () => {
    if (file !== ENGINE) await page.evaluate(() => window.endLongWaits?.());
    return message.isVisible();
  });
}

for (const [what, file] of [['engine', ENGINE], ['script', MAIN]]) {
  test(`a stalled ${what} offers Retry, which works`, async (t) => {
    const page = await visit(t, (await stallingHost(file)).address, { before: holdLongWaits });
    await stalls(page, file);
    await button(page, 'Retry').click();
    await works(page);
  });

  test(`a stalled ${what} that goes on needs no Retry`, async (t) => {
    const server = await stallingHost(file);
    const page = await visit(t, server.address, { before: holdLongWaits });
    await stalls(page, file);
    server.resume();
    await works(page);
  });
}

test('the stage compiles the engine while that still arrives', async (t) => {
  const before = () => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      void response.clone().body.getReader().read().then(({ value }) => {
        top.firstBytes = [...value.subarray(0, 4)];
      });
      return instantiateStreaming(response, imports);
    };
  };
  const page = await visit(t, (await stallingHost(ENGINE)).address, { before });
  const firstBytes = await until(() => page.evaluate(() => window.firstBytes));
  assert.equal(String(Buffer.from(firstBytes)), '\0asm');
});

test('an element whose download stalls reports it, and lets the next one start', async (t) => {
  const { address } = await stallingHost(ENGINE, { 'Cache-Control': 'no-store' });
  const element = `<div><info-trail spec="${PAUSED}" height="300"></info-trail></div>`;
  const listener = `addEventListener('error', (e) => { window.said = e.detail.message; }, true)`;
  const html = `<script>${listener}</script>${script(address)}${element}${element}`;
  const page = await hostPage(t, html, { before: holdLongWaits });
  await stalls(await shellOf(page.locator('body > div').first()), ENGINE);
  await page.waitForFunction(() => window.said?.includes('stalled'));
  await works(await shellOf(page.locator('body > div').last()));
});

test('elements share an engine that their host has made the browser inflate', async (t) => {
  const server = await cachingHost({
    headers: { 'Cache-Control': 'no-store' },
    answer({ name, response }) {
      if (name === ENGINE) response.setHeader('Content-Encoding', 'gzip');
    },
  });
  const element = `<div><info-trail spec="${PAUSED}" height="300"></info-trail></div>`;
  const page = await hostPage(t, script(server.address) + element + element);
  for (const part of await page.locator('body > div').all()) await works(await shellOf(part));
  assert.equal(server.asked.filter((name) => name === ENGINE).length, 1);
});

for (const [lack, message, before] of [
  ['DecompressionStream', /too old.*Safari 16\.4/, () => delete window.DecompressionStream],
  [':has()', /too old.*Firefox 121/, () => Object.assign(CSS, { supports: () => false })],
  ['WebAssembly', /WebAssembly, which is turned off/, () => delete window.WebAssembly],
]) {
  test(`a browser without ${lack} is told so, over the poster`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(before);
    await page.goto(site);
    await says(page, message);
    await until(() => page.locator('#poster img').evaluate((img) => img.naturalWidth));
    const unwanted = page.locator('iframe, #message button:visible, #loading:visible');
    assert.equal(await unwanted.count(), 0);
  });
}

test('a browser that can read no script but boot.js is told that it is too old', async (t) => {
  const { address } = await cachingHost({
    answer: ({ name, response }) =>
      name.endsWith('.js') && name !== 'boot.js' && response.end('newer syntax'),
  });
  const before = () => delete window.DecompressionStream;
  await says(await visit(t, address, { before, expected: /Unexpected/ }), 'too old');
});
