// Uses the page at random for a long time, and fails unless its memory stays flat.
// Usage: node bench/soak.js [minutes] [seed]
import { launch, serve } from '../test/browser.js';
import { memoryGauge } from '../test/memory.js';
import { walker } from '../test/walker.js';
import { median, round, row, table, verdict } from './tools.js';

const [minutes = 20, seed = 1] = process.argv.slice(2).map(Number);
const SAMPLES = 20;
/** Milliseconds between actions, in which the scene plays. */
const PAUSE = 500;
/** How much more of anything the last quarter may hold than the second. The first is warm-up. */
const GROWTH = 1.15;
const WINDOW = { width: 600, height: 400 };

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: WINDOW });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const gauge = await memoryGauge(page);
  await page.goto(server.address);
  await page.locator('#stage > .drawn').waitFor();

  const step = walker(page, seed);
  const samples = [];
  const start = Date.now();
  let actions = 0;
  table('Memory in use', 'Minute', 'Actions', 'Engine (MB)', 'JS heap (MB)', 'Buffers (MB)', 'DOM nodes', 'Listeners');
  for (let i = 1; i <= SAMPLES; i++) {
    const minute = (minutes * i) / SAMPLES;
    for (; Date.now() < start + minute * 60000; actions++) await step().then(() => page.waitForTimeout(PAUSE));
    // Each sample is of the same scene and settings form, so that only what was left behind can differ.
    await page.setViewportSize(WINDOW);
    await page.evaluate(() => infotrail.open(''));
    for (let turn = 0; turn < 2; turn++) await page.locator('#open-settings').press('Enter').then(() => page.waitForTimeout(PAUSE));
    samples.push(await gauge());
    row(round(minute), actions, ...Object.values(samples.at(-1)).map(round));
  }

  table('Growth after warm-up', 'What', 'Second quarter', 'Last quarter', 'Flat');
  for (const name of Object.keys(samples[0])) {
    const [early, late] = [1, 3].map((n) => median(samples.slice((n * SAMPLES) / 4, ((n + 1) * SAMPLES) / 4).map((sample) => sample[name])));
    row(name, round(early), round(late), verdict(late <= early * GROWTH));
    if (late > early * GROWTH) errors.push(`${name} grew`);
  }
  if (errors.length) throw new Error(errors.join('\n'));
} finally {
  await browser.close();
  server.stop();
}
