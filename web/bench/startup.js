// The time from a cold start until the page is live, over a slow link, beside the blank program.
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

/** @type {[keyof ReturnType<typeof readMoments>, string][]} */
const MOMENTS = [
  ['asked', 'The engine is asked for'],
  ['arrived', 'Its last byte'],
  ['ready', "Interactive: `infotrail.ready`, or blank's first frame"],
  ['drawn', 'The next frame is drawn'],
];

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

/**
 * Runs in each document, before its scripts. The top window's `moments` gets the time at which
 * the page took calls, and that of the first draw since. The blank program takes no calls.
 */
function noteMoments() {
  const page = /** @type {any} */ (top);
  const now = () => page.performance.now();
  page.moments ??= {};
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    drawElements.apply(this, args);
    if (!page.infotrail || page.moments.ready) page.moments.drawn ??= now();
  };
  addEventListener('DOMContentLoaded', async () => {
    if (!window.infotrail) return;
    await window.infotrail.ready;
    page.moments.ready = now();
  });
}

/** Runs in the page, once it has drawn. */
function readMoments() {
  const { drawn, ready = drawn } = /** @type {any} */ (window).moments;
  const engine = performance.getEntriesByType('resource').find(({ name }) => /\.wasm/.test(name));
  const { startTime, responseEnd } = /** @type {PerformanceResourceTiming} */ (engine);
  return { asked: startTime, arrived: responseEnd, ready, drawn };
}

/**
 * @param {import('./tools.js').Bench} bench
 * @param {string} address
 */
async function coldStart({ browser }, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.addInitScript(noteMoments);
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    const hasDrawn = () => /** @type {any} */ (window).moments.drawn;
    await page.waitForFunction(hasDrawn, null, { polling: 500, timeout: 120000 });
    return await page.evaluate(readMoments);
  } finally {
    await page.close();
  }
}

/** @param {string} path */
const read = (path) => readFileSync(inRepository(path));

/** The blank program is gzipped by its host, and compiled as it arrives. */
function blankFiles() {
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
  const site = await slowHost((name) => ({ body: read(`dist/site/${name}`) }));
  const blank = await slowHost(blankFiles());
  const rounds = [];
  for (let turn = 0; turn < ROUNDS; turn++) {
    rounds.push([await coldStart(bench, site.address), await coldStart(bench, blank.address)]);
  }
  site.stop();
  blank.stop();

  const medians = (/** @type {(typeof MOMENTS)[0][0]} */ moment) =>
    [0, 1].map((side) => median(rounds.map((both) => both[side][moment])));
  table('Start-up', 'Until', 'Infotrail', 'Blank', '× blank', `Budget ${BUDGET}`);
  for (const [moment, words] of MOMENTS) {
    const [ours, blanks] = medians(moment);
    const held = moment === 'ready' ? verdict(ours / blanks <= BUDGET) : '';
    row(words, time(ours), time(blanks), round(ours / blanks), held);
  }
}
