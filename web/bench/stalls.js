// The longest time for which the worst links hold the page's thread, and the memory that they take.
import { memoryGauge } from '../test/memory.js';
import { WORST } from '../test/worst.js';
import { round, row, table, time } from './tools.js';

/** How long a link is left to load and work, in milliseconds. */
const LOADING = 3000;

/**
 * The most processor time that one task of the page's thread takes during some use.
 * @param {import('./tools.js').Page} page
 * @param {() => Promise<unknown>} use
 */
async function longestTask(page, use) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await use();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return traceEvents.reduce((most, { tid, tdur = 0 }) => (threads.includes(tid) ? Math.max(most, tdur) : most), 0) / 1000;
}

/** Hovers over the picture, seeks back through what is computed, and plays. @param {import('./tools.js').Page} page */
async function explore(page) {
  for (let i = 0; i < 8; i++) await page.mouse.move(80 + 150 * i, 150 + 130 * (i % 4));
  await page.evaluate(async () => {
    const { cycle } = await infotrail.readout();
    for (const share of [0.9, 0.3, 0.6]) await infotrail.seek(cycle * share).then(() => new Promise(requestAnimationFrame));
    await infotrail.play();
  });
  await page.waitForTimeout(1000);
}

/** @param {import('./tools.js').Bench} bench */
export async function stalls({ browser, site }) {
  table('The worst links', 'Link', 'Longest task, loading', 'Longest task, in use', 'Engine and heap (MB)');
  for (const [name, link] of Object.entries(WORST)) {
    if (process.env.ONLY && !name.match(process.env.ONLY)) continue; //TMP
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const gauge = await memoryGauge(page);
    await page.goto(`${site}#play=0`);
    await page.locator('#stage > .drawn').waitFor();
    const loading = await longestTask(page, async () => {
      await page.evaluate((spec) => infotrail.open(spec), link);
      await page.getByRole('button', { name: 'Start' }).click({ timeout: LOADING }).then(() => page.waitForTimeout(LOADING), () => {});
    });
    const inUse = await longestTask(page, () => explore(page));
    const { engine, heap, buffers } = await gauge();
    row(name, time(loading), time(inUse), round(engine + heap + buffers));
    await page.close();
  }
}
