// Sizes are the same on every run, so a test can hold their budgets.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'node:test';
import { measureDownloads } from './budgets.js';
import { command, drawn, newPage, scratch } from './harness.js';
import { publish } from './hosts.js';

test('the poster, the page, the workers and the single file keep to their budgets', async (t) => {
  /** @type {{name: string, body: Buffer}[]} */
  const served = [];
  const address = await publish(({ path, body }) => {
    if (body) served.push({ name: basename(path), body });
  });
  const page = await newPage(t);
  await page.goto(address);
  await drawn(page);
  const singleFile = join(scratch, 'infotrail.html');
  command('page', '-o', singleFile);

  const downloads = measureDownloads(served, statSync(singleFile).size);
  for (const [name, { bytes, budget }] of Object.entries(downloads)) {
    const report = `${name}: ${bytes} of ${budget} bytes`;
    t.diagnostic(report);
    assert.ok(bytes <= budget, report);
  }
});
