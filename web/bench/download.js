// The bytes that a visitor fetches from a host that compresses nothing.
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRepository } from '../test/browser.js';
import { plainHost, round, row, table, verdict, visit } from './tools.js';

/** @param {Buffer} bytes */
const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** @param {import('./tools.js').Bench} bench */
export async function download(bench) {
  /** @type {[string, Buffer][]} */
  const served = [];
  const host = await plainHost((name) => inRepository(`dist/site/${name}`), (name, bytes) => served.push([name, bytes]));
  await visit(bench, host.address, (page) => page.locator('#stage > .drawn').waitFor());
  host.stop();

  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b);
  const forPoster = /^(index\.html|base\.css|layout\.css|boot\.js|poster.*)$/;
  const poster = sum(served.filter(([name]) => forPoster.test(name)).map(([, bytes]) => gzipped(bytes)));
  const all = sum(served.map(([, bytes]) => bytes.length));
  const single = statSync(inRepository('dist/infotrail.html')).size;
  const blank = `${round(gzipped(readFileSync(inRepository('bin/blank.wasm'))) / 1e6)} MB`;

  table('Download', 'What', 'Infotrail', 'Blank Ebiten program', 'Budget', '');
  row('Before the poster, gzipped', `${round(poster / 1e3)} KB`, '', '28 KB', verdict(poster <= 28e3));
  row('Until interactive', `${round(all / 1e6)} MB`, blank, '4.5 MB', verdict(all <= 4.5e6));
  row('The single file', `${round(single / 1e6)} MB`, '', '8.4 MB', verdict(single <= 8.4e6));
}
