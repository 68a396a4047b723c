// The bytes that a visitor fetches from a host that compresses nothing.
import { readFileSync, statSync } from 'node:fs';
import { inRepository } from '../test/browser.js';
import { gzippedSize, measureDownloads } from '../test/budgets.js';
import { plainHost, round, row, table, verdict, visit } from './tools.js';

/** @param {number} bytes */
const size = (bytes) => (bytes < 1e6 ? `${round(bytes / 1e3)} KB` : `${round(bytes / 1e6)} MB`);

/**
 * @param {string} what
 * @param {import('../test/budgets.js').Download} measured
 * @param {string} [blank] The same for the blank program.
 */
function downloadRow(what, { bytes, budget }, blank = '') {
  row(what, size(bytes), blank, size(budget), verdict(bytes <= budget));
}

/** @param {import('./tools.js').Bench} bench */
export async function download(bench) {
  /** @type {{name: string, body: Buffer}[]} */
  const served = [];
  const host = await plainHost(
    (name) => inRepository(`dist/site/${name}`),
    (name, body) => served.push({ name, body }),
  );
  await visit(bench, host.address, (page) => page.locator('#stage > .drawn').waitFor());
  host.stop();

  const downloads = measureDownloads(served, statSync(inRepository('dist/infotrail.html')).size);
  const blank = gzippedSize(readFileSync(inRepository('bin/blank.wasm')));
  table('Download', 'What', 'Infotrail', 'Blank Ebiten program', 'Budget', '');
  downloadRow('Before the poster, gzipped', downloads.poster);
  downloadRow('Until interactive', downloads.interactive, size(blank));
  downloadRow('The workers, on first use', downloads.worker);
  downloadRow('The single file', downloads.singleFile);
}
