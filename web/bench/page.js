// What a user waits for in the page, at a usual size and at ten times it.
import { rewards, square } from './inputs.js';
import { row, scene, table, timed, visit } from './tools.js';

/** @typedef {import('./tools.js').Page} Page */

/**
 * Opens a spec, and waits for all its work. The engine keeps results, so each
 * turn has another seed, and another digit in place of any TURN.
 * @param {Page} page
 * @param {string} spec
 */
const compute = (page, spec) =>
  timed((turn) =>
    page.evaluate(
      async (text) => {
        await window.infotrail.open(text);
        await window.infotrail.export('svg', { width: 1, height: 1 });
      },
      `${spec.replace('TURN', String(turn))}&seed=${turn}&play=0`,
    ),
  );

/**
 * Drops a file on the page, and waits for all its work.
 * @param {Page} page
 * @param {string} view
 * @param {string} text
 */
async function drop(page, view, text) {
  const file = await page.evaluateHandle((content) => new File([content], 'data.csv'), text);
  return timed(() =>
    page.evaluate(async ([name, dropped]) => {
      await window.infotrail.open(`view=${name}&play=0&beta=1&at=1`);
      const changed = new Promise((resolve) =>
        window.infotrail.addEventListener('change', resolve, { once: true }),
      );
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(dropped);
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
      await changed;
      await window.infotrail.export('svg', { width: 1, height: 1 });
    }, /** @type {const} */ ([view, file])),
  );
}

/**
 * Undoes and redoes an edit of imported rewards, with the work that follows.
 * @param {Page} page
 * @param {string} text
 */
async function undoAndRedo(page, text) {
  await drop(page, 'learn', text);
  await page.evaluate(() => window.infotrail.set('strength=5'));
  return timed(() =>
    page.evaluate(async () => {
      for (const id of ['undo', 'redo']) {
        document.getElementById(id)?.click();
        await window.infotrail.export('svg', { width: 1, height: 1 });
      }
    }),
  );
}

/** @param {import('./tools.js').Bench} bench */
export async function tasks(bench) {
  table('The page', 'Task (usual; ten times)', 'Usual', 'Ten times');
  row(
    'Load until the first live frame, on loopback',
    await timed(() => visit(bench, bench.site, (p) => p.locator('#stage > .drawn').waitFor())),
    '',
  );
  await scene(bench, 'play=0', async (p) => {
    for (const [name, usual, large] of [
      ['learn (3,000 cycles; 30,000)', 'cycles=3000', 'cycles=30000'],
      ['learn, all panels', 'panels=all', 'panels=all&cycles=30000'],
      ['A cloud (100 runs; 1,000)', 'runs=100', 'runs=1000'],
      ['bandit (600 runs; 6,000)', 'view=bandit', 'view=bandit&runs=6000'],
      ['A parameter study (300 runs; 3,000)', 'preset=tuning', 'preset=tuning&runs=3000'],
      [
        'experiment, all figures (30 runs; 300)',
        'view=experiment&panels=all',
        'view=experiment&panels=all&runs=300',
      ],
      [
        'channel (16 × 16; 51 × 51)',
        `view=channel&prior=flat&utility=${square(16, ';')}TURN`,
        `view=channel&prior=flat&utility=${square(51, ';')}TURN`,
      ],
    ])
      row(name, await compute(p, usual), await compute(p, large));
    row(
      'Import rewards (10⁵ rows; 10⁶)',
      await drop(p, 'learn', rewards(1e5)),
      await drop(p, 'learn', rewards(1e6)),
    );
    row(
      'Undo and redo an edit of those',
      await undoAndRedo(p, rewards(1e5)),
      await undoAndRedo(p, rewards(1e6)),
    );
    row(
      'Import a table (162 × 162; 512 × 512)',
      await drop(p, 'channel', square(162, '\n')),
      await drop(p, 'channel', square(512, '\n')),
    );

    await p.evaluate(() => window.infotrail.open('at=3000'));
    const save = (/** @type {string} */ format, /** @type {object} */ options) =>
      timed(() =>
        p.evaluate(
          (args) => window.infotrail.export(...args),
          /** @type {const} */ ([format, options]),
        ),
      );
    for (const format of ['svg', 'png', 'pdf']) {
      row(
        `Export ${format.toUpperCase()} (1280 × 720; 4048 × 2277)`,
        await save(format, {}),
        await save(format, { width: 4048, height: 2277 }),
      );
    }
    row(
      'Export GIF at 640 × 360 (2 s; 20 s)',
      await save('gif', { width: 640, height: 360, seconds: 2 }),
      await save('gif', { width: 640, height: 360, seconds: 20 }),
    );
    for (const format of ['mp4', 'webm']) {
      row(
        `Export ${format.toUpperCase()} at 1280 × 720 (2 s; 20 s)`,
        await save(format, { seconds: 2 }),
        await save(format, { seconds: 20 }),
      );
    }
  });
}
