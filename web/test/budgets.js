// The download budgets of docs/performance.md, for the test that holds them and the benchmark
// that prints them.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRepository } from './browser.js';

/** @typedef {{bytes: number, budget: number}} Download */

/** The files that a window needs before it shows the poster, and those that run before them. */
const BEFORE_POSTER = [/^index\.html$/, /^early-/, /^page-/, /^boot\.js$/, /^poster-/];

/** @param {Buffer} bytes */
export const gzippedSize = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** @param {number[]} sizes */
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

/** The bytes of the workers' module and script, which are fetched on first use. */
function workerSize() {
  const names = readdirSync(inRepository('dist/site')).filter((name) => name.startsWith('worker-'));
  assert.equal(names.length, 2);
  return sum(names.map((name) => statSync(inRepository(`dist/site/${name}`)).size));
}

/**
 * Adds up what a visitor downloads.
 * @param {{name: string, body: Buffer}[]} served What a host that compresses nothing had sent
 *   to a desktop window by the time that the page was interactive.
 * @param {number} singleFileSize
 * @returns {{poster: Download, interactive: Download, worker: Download, singleFile: Download}}
 */
export function measureDownloads(served, singleFileSize) {
  const posterSizes = BEFORE_POSTER.map((pattern) => {
    const file = served.find(({ name }) => pattern.test(name));
    assert.ok(file, `${pattern} was not served`);
    return gzippedSize(file.body);
  });
  return {
    poster: { bytes: sum(posterSizes), budget: 28e3 },
    interactive: { bytes: sum(served.map(({ body }) => body.length)), budget: 4.5e6 },
    worker: { bytes: workerSize(), budget: 1.6e6 },
    singleFile: { bytes: singleFileSize, budget: 8.4e6 },
  };
}
