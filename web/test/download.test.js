// The download budgets of docs/performance.md. Sizes are the same on every run.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { command, drawn, newPage, scratch } from './harness.js';
import { publish } from './hosts.js';

const sum = (sizes) => sizes.reduce((a, b) => a + b);

test('the poster needs at most 28 KB gzipped, the page 4.5 MB from a host that compresses nothing, and the single file 8.4 MB', async (t) => {
  const served = [];
  const page = await newPage(t);
  await page.goto(await publish((answer) => answer.body && served.push(answer)));
  await drawn(page);
  const file = join(scratch, 'infotrail.html');
  command('page', '-o', file);

  const forPoster = served.filter(({ path }) => /\/(index\.html|base\.css|layout\.css|boot\.js|poster\.svg)$/.test(path));
  assert.equal(forPoster.length, 5);
  for (const [bytes, budget] of [
    [sum(forPoster.map(({ body }) => gzipSync(body, { level: 9 }).length)), 28e3],
    [sum(served.map(({ body }) => body.length)), 4.5e6],
    [statSync(file).size, 8.4e6],
  ]) {
    t.diagnostic(`${bytes} of ${budget} bytes`);
    assert.ok(bytes <= budget);
  }
});
