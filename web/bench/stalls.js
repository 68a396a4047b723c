// The longest time for which the worst links, files and exports hold the page's thread, and the
// memory that they take.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { memoryGauge } from '../test/memory.js';
import { MUCH_TEXT, WORST } from '../test/worst.js';
import { square } from './inputs.js';
import { round, row, table, time } from './tools.js';

/** @typedef {import('./tools.js').Page} Page */

/** How long a link is left to load and work, in milliseconds. */
const LOADING = 3000;

/**
 * The most processor time that one task of the page's thread takes during some use.
 * @param {Page} page
 * @param {() => Promise<unknown>} use
 */
async function longestTask(page, use) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await use();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents
    .filter(({ args }) => args?.name === 'CrRendererMain')
    .map(({ tid }) => tid);
  return (
    traceEvents.reduce(
      (most, { tid, tdur = 0 }) => (threads.includes(tid) ? Math.max(most, tdur) : most),
      0,
    ) / 1000
  );
}

/**
 * Hovers over the picture, seeks back through what is computed, and plays.
 * @param {Page} page
 */
async function explore(page) {
  for (let i = 0; i < 8; i++) await page.mouse.move(80 + 150 * i, 150 + 130 * (i % 4));
  await page.evaluate(async () => {
    const cycle = Math.max(3000, (await infotrail.readout()).cycle);
    for (const share of [0.9, 0.3, 0.6])
      await infotrail.seek(cycle * share).then(() => new Promise(requestAnimationFrame));
    await infotrail.play();
  });
  await page.waitForTimeout(1000);
}

/**
 * Opens a link, and lets it work for a while.
 * @param {string} link
 */
const opening = (link) => async (/** @type {Page} */ page) => {
  await page.evaluate((spec) => infotrail.open(spec), link);
  await page
    .getByRole('button', { name: 'Start' })
    .click({ timeout: LOADING })
    .then(
      () => page.waitForTimeout(LOADING),
      () => {},
    );
};

/**
 * Imports a file in a view, and finishes its work.
 * @param {string} view
 * @param {() => string} content
 */
const importing = (view, content) => async (/** @type {Page} */ page) => {
  const path = join(mkdtempSync(join(tmpdir(), 'infotrail-')), 'data.csv');
  writeFileSync(path, content());
  await page.evaluate((spec) => infotrail.open(spec), `view=${view}&play=0`);
  await page.locator('#open-settings').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Choose a file…').click(),
  ]);
  await chooser.setFiles(path);
  await page
    .locator('#message.calm')
    .waitFor()
    .finally(() => rmSync(dirname(path), { recursive: true }));
  await page.locator('#work').waitFor({ state: 'hidden' });
};

/**
 * Exports cycle 600 of a link, or a clip of a few frames.
 * @param {string} link
 * @param {string} format
 * @param {ExportOptions} options
 */
const exporting = (link, format, options) => (/** @type {Page} */ page) =>
  page.evaluate(
    async ([spec, ...args]) => {
      await infotrail.open(spec);
      await infotrail.export(...args);
    },
    [`${link}&play=0&at=600`, format, { seconds: 0.15, ...options }],
  );

const LARGEST_CLIP = { width: 4096, height: 4096 };
const CLOUD = WORST['Fullest cloud'];

const TASKS = {
  "The paper's experiment": opening('preset=trajectory-fig2&panels=all'),
  ...Object.fromEntries(
    Object.entries({ ...WORST, ...MUCH_TEXT }).map(([name, link]) => [name, opening(link)]),
  ),
  // A task is timed until its work is done, which at these limits is too long to wait for.
  'Most arms': opening(WORST['Most arms'].replace('runs=10000&cycles=1e5', 'runs=16&cycles=3000')),
  'Import 10⁷ cycles': importing('learn', () => `reward\n${'1\n0\n'.repeat(5e6)}`),
  'Import 50 MB': importing('learn', () => `agent,reward\n${'a,1\nb,0\n'.repeat(6.5e6)}`),
  'Import 512 × 512': importing('channel', () => square(512, '\n')),
  'PNG of 8,192 × 8,192': exporting('view=learn', 'png', { size: '8192x8192' }),
  'GIF of 4,096 × 4,096': exporting('view=learn', 'gif', LARGEST_CLIP),
  'Fullest cloud, PNG of 8,192 × 8,192': exporting(CLOUD, 'png', { size: '8192x8192' }),
  'Fullest cloud, GIF of 4,096 × 4,096': exporting(CLOUD, 'gif', LARGEST_CLIP),
  'Fullest cloud, WebM of 4,096 × 4,096': exporting(CLOUD, 'webm', LARGEST_CLIP),
  'Fullest cloud, MP4 of 3840 × 2160': exporting(CLOUD, 'mp4', { width: 3840 }),
  'Fullest cloud, PDF': exporting(CLOUD, 'pdf', {}),
  'Fullest cloud, SVG': exporting(CLOUD, 'svg', {}),
};

/** @param {import('./tools.js').Bench} bench */
export async function stalls({ browser, site }) {
  table(
    'At the limits',
    'Link or file',
    'Longest task, loading',
    'Longest task, in use',
    'Engine and heap (MB)',
  );
  for (const [name, task] of Object.entries(TASKS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120000);
    const gauge = await memoryGauge(page);
    await page.goto(`${site}#play=0`);
    await page.locator('#stage > .drawn').waitFor();
    const [loading, inUse] = [
      await longestTask(page, () => task(page)),
      await longestTask(page, () => explore(page)),
    ];
    const { enginePeak, heap, buffers } = await gauge();
    row(name, time(loading), time(inUse), round(enginePeak + heap + buffers));
    await page.close();
  }
}
