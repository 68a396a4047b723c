// The time from a cold start until the first live frame, over a slow link, beside the blank program.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { inRepository, listen } from '../test/browser.js';
import { median, round, row, table, time, TYPES, verdict } from './tools.js';

const BYTES_PER_MS = 20e6 / 8 / 1000; // 20 Mbit/s
/** Each answer starts this many milliseconds after its request. */
const LATENCY = 60;
/** Answers take turns on the link in pieces of this many bytes. */
const PIECE = 16384;
/** How many milliseconds ahead an answer books the link, so that a late timer leaves no gap. */
const BOOKING = 20;

const BUDGET = 1.4;
const ROUNDS = 7;

/**
 * Serves files over one slow link, which all answers share.
 * @param {(name: string) => {body: Buffer, headers?: object}} fileOf
 */
export function slowHost(fileOf) {
  let linkIsFreeAt = 0;
  return listen(async (request, response) => {
    const startAt = performance.now() + LATENCY;
    const name = new URL(request.url ?? '', 'http://127.0.0.1').pathname.slice(1) || 'index.html';
    const { body, headers } = fileOf(name);
    await sleep(startAt - performance.now());
    response.writeHead(200, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      ...headers,
    });
    let arrived = Promise.resolve();
    for (let sent = 0; sent < body.length; sent += PIECE) {
      const piece = body.subarray(sent, sent + PIECE);
      linkIsFreeAt = Math.max(linkIsFreeAt, performance.now()) + piece.length / BYTES_PER_MS;
      const wait = linkIsFreeAt - performance.now();
      arrived = Promise.all([arrived, sleep(wait)]).then(() => void response.write(piece));
      if (wait > BOOKING) await sleep(wait - BOOKING);
    }
    await arrived;
    response.end();
  });
}

/** Runs in each document: the top window's `firstDraw` gives the time of the first draw. */
function noteFirstDraw() {
  const page = /** @type {any} */ (top);
  page.firstDraw ??= new Promise((resolve) => {
    page.noteDraw = () => resolve(page.performance.now());
  });
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    page.noteDraw();
    drawElements.apply(this, args);
  };
}

/** Runs in the page: waits until it has drawn and takes calls, and gives the times. */
async function waitUntilLive() {
  const drawn = await /** @type {any} */ (window).firstDraw;
  await window.infotrail?.ready;
  const engine = performance.getEntriesByType('resource').find(({ name }) => /\.wasm/.test(name));
  const { startTime, responseEnd } = /** @type {PerformanceResourceTiming} */ (engine);
  return { asked: startTime, arrived: responseEnd, live: Math.max(drawn, performance.now()) };
}

/**
 * @param {import('./tools.js').Bench} bench
 * @param {string} address
 */
async function coldStart({ browser }, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(noteFirstDraw);
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    return await page.evaluate(waitUntilLive);
  } finally {
    await page.close();
  }
}

/** The blank program is gzipped by its host, and compiled as it arrives. */
function blankFiles() {
  const read = (/** @type {string} */ path) => readFileSync(inRepository(path));
  /** @type {Record<string, {body: Buffer, headers?: object}>} */
  const files = {
    'index.html': { body: read('web/bench/blank.html') },
    'wasm_exec.js': { body: read('bin/wasm_exec.js') },
    'blank.wasm': {
      body: gzipSync(read('bin/blank.wasm'), { level: 9 }),
      headers: { 'Content-Encoding': 'gzip' },
    },
  };
  return (/** @type {string} */ name) => files[name] ?? { body: Buffer.alloc(0) };
}

/** @param {import('./tools.js').Bench} bench */
export async function startup(bench) {
  const site = await slowHost((name) => ({ body: readFileSync(inRepository(`dist/site/${name}`)) }));
  const blank = await slowHost(blankFiles());
  const rounds = [];
  for (let turn = 0; turn < ROUNDS; turn++) {
    rounds.push([await coldStart(bench, site.address), await coldStart(bench, blank.address)]);
  }
  site.stop();
  blank.stop();

  const medians = (/** @type {'asked' | 'arrived' | 'live'} */ moment) =>
    [0, 1].map((side) => median(rounds.map((both) => both[side][moment])));
  const [ours, blanks] = medians('live');
  const ratio = ours / blanks;
  table('Start-up', 'Until', 'Infotrail', 'Blank', `× blank (budget ${BUDGET})`, '');
  row('The engine is asked for', ...medians('asked').map(time), '', '');
  row('Its last byte', ...medians('arrived').map(time), '', '');
  row('Drawn and interactive', time(ours), time(blanks), round(ratio), verdict(ratio <= BUDGET));
}
