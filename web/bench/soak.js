// Uses the page at random for a long time, and fails unless the memory in use stays flat.
// Usage: node bench/soak.js [minutes] [seed]
import { launch, serve, settle } from '../test/browser.js';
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

/** The gauge's readings that must stay flat, and their headings. */
const WATCHED = {
  engineLive: "Engine's live heap (MB)",
  heap: 'JS heap (MB)',
  buffers: 'Buffers (MB)',
  nodes: 'DOM nodes',
  listeners: 'Listeners',
};

/** Brings the page to one state, so that samples differ only by what was left behind. */
async function resetPage(page) {
  await page.setViewportSize(WINDOW);
  // The engine keeps the last scene of each view.
  await page.evaluate(async () => {
    for (const { id } of document.querySelectorAll('#views button')) {
      await infotrail.open(id.replace('view-', 'view='));
      await infotrail.export('csv'); // It waits for the work, whose results take memory.
    }
    await infotrail.open('play=0');
  });
  for (const state of ['visible', 'hidden']) {
    await page.locator('#open-settings').press('Enter');
    await page.locator('#settings').waitFor({ state });
    await settle(page);
  }
}

/** Uses the page for the whole time, and prints and returns the samples. */
async function takeSamples(page, gauge) {
  const step = walker(page, seed);
  const samples = [];
  const start = Date.now();
  let actions = 0;
  table('Memory in use', 'Minute', 'Actions', ...Object.values(WATCHED), "Engine's peak (MB)");
  for (let i = 1; i <= SAMPLES; i++) {
    const minute = (minutes * i) / SAMPLES;
    do {
      await step();
      await page.waitForTimeout(PAUSE);
      actions++;
    } while (Date.now() < start + minute * 60000);
    await resetPage(page);
    const sample = await gauge();
    samples.push(sample);
    const readings = Object.keys(WATCHED).map((name) => round(sample[name]));
    row(round(minute), actions, ...readings, round(sample.enginePeak));
  }
  return samples;
}

/** Prints how each reading changed, and returns a complaint for each that grew. */
function judgeGrowth(samples) {
  const quarter = SAMPLES / 4;
  const complaints = [];
  table('Growth after warm-up', 'What', 'Second quarter', 'Last quarter', 'Flat');
  for (const [name, heading] of Object.entries(WATCHED)) {
    const readings = samples.map((sample) => sample[name]);
    const early = median(readings.slice(quarter, 2 * quarter));
    const late = median(readings.slice(-quarter));
    const isFlat = late <= early * GROWTH;
    row(heading, round(early), round(late), verdict(isFlat));
    if (!isFlat) complaints.push(`${heading} grew`);
  }
  return complaints;
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: WINDOW });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  const gauge = await memoryGauge(page);
  await page.goto(server.address);
  await page.locator('#stage > .drawn').waitFor();

  const samples = await takeSamples(page, gauge);
  errors.push(...judgeGrowth(samples));
  if (errors.length) throw new Error(errors.join('\n'));
} finally {
  await browser.close();
  server.stop();
}
