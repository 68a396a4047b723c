// What the parts of the benchmark share.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { listen } from '../test/browser.js';

/** @typedef {{browser: import('playwright-core').Browser, site: string}} Bench */
/** @typedef {import('playwright-core').Page} Page */

/**
 * Starts a Markdown table.
 * @param {string} title
 * @param {...string} head
 */
export function table(title, ...head) {
  console.log(`\n## ${title}\n`);
  row(...head);
  row(...head.map(() => '---'));
}

/** @param {...(string | number)} cells */
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/**
 * A number to three digits.
 * @param {number} x
 */
export const round = (x) => x.toLocaleString('en', { maximumSignificantDigits: 3 });

/** @param {boolean} held */
export const verdict = (held) => (held ? 'holds' : '**misses**');

/** @param {number} ms */
export function time(ms) {
  if (ms >= 1000) return `${round(ms / 1000)} s`;
  if (ms >= 0.1) return `${round(ms)} ms`;
  return `${round(ms * 1000)} µs`;
}

/** @param {number[]} xs */
export const median = (xs) => xs.toSorted((a, b) => a - b)[xs.length >> 1];

/**
 * Runs in each document, before Ebitengine binds WebGL's functions: counts draws in the top
 * window's `draws`.
 */
function countDraws() {
  const counter = /** @type {any} */ (top);
  const { drawElements } = WebGL2RenderingContext.prototype;
  counter.draws ??= 0;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    counter.draws++;
    drawElements.apply(this, args);
  };
}

/**
 * Opens an address in a context of its own, uses it, and closes it.
 * @template T
 * @param {Bench} bench
 * @param {string} address
 * @param {(page: Page) => Promise<T>} use
 */
export async function visit({ browser }, address, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    page.setDefaultTimeout(120000);
    await page.addInitScript(countDraws);
    await page.goto(address);
    return await use(page);
  } finally {
    await page.close();
  }
}

/**
 * Visits a spec once its picture is drawn and its work is done.
 * @template T
 * @param {Bench} bench
 * @param {string} spec
 * @param {(page: Page) => Promise<T>} use
 */
export const scene = (bench, spec, use) =>
  visit(bench, `${bench.site}#${spec}`, async (page) => {
    await page.locator('#stage > .drawn').waitFor();
    await page.evaluate(() => window.infotrail.export('csv'));
    return use(page);
  });

/** @type {Record<string, string>} */
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves files as a plain host does, compressing nothing.
 * @param {(name: string) => string} pathOf
 * @param {(name: string, bytes: Buffer) => void} [hear] Told of each file served.
 */
export const plainHost = (pathOf, hear) =>
  listen((request, response) => {
    const name = new URL(request.url ?? '', 'http://127.0.0.1').pathname.slice(1) || 'index.html';
    try {
      const bytes = readFileSync(pathOf(name));
      hear?.(name, bytes);
      response
        .writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });

/**
 * The time that a task takes: the median of three.
 * @param {(turn: number) => unknown} task
 */
export async function timed(task) {
  const times = [];
  for (let turn = 0; turn < 3; turn++) {
    const start = performance.now();
    await task(turn);
    times.push(performance.now() - start);
  }
  return time(median(times));
}
