// The download budgets of docs/performance.md, for the test that holds them and the benchmark
// that prints them.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';

/** @typedef {{bytes: number, budget: number}} Download */

/** The files that a desktop window needs before it shows the poster. */
const POSTER_FILES = ['index.html', 'base.css', 'layout.css', 'boot.js', 'poster.svg'];

/** @param {Buffer} bytes */
export const gzippedSize = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** @param {number[]} sizes */
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

/**
 * Adds up what a visitor downloads.
 * @param {{name: string, body: Buffer}[]} served What a host that compresses nothing had sent
 *   to a desktop window by the time that the page was interactive.
 * @param {number} singleFileSize
 * @returns {{poster: Download, interactive: Download, singleFile: Download}}
 */
export function measureDownloads(served, singleFileSize) {
  const posterSizes = POSTER_FILES.map((name) => {
    const file = served.find((each) => each.name === name);
    assert.ok(file, `${name} was not served`);
    return gzippedSize(file.body);
  });
  return {
    poster: { bytes: sum(posterSizes), budget: 28e3 },
    interactive: { bytes: sum(served.map(({ body }) => body.length)), budget: 4.5e6 },
    singleFile: { bytes: singleFileSize, budget: 8.4e6 },
  };
}
