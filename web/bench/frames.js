// The processor time that script takes in a frame, and the frame rate.
import { inRepository } from '../test/browser.js';
import { square, utilities } from './inputs.js';
import { median, plainHost, round, row, scene, table, time, verdict, visit } from './tools.js';

/** @typedef {import('./tools.js').Page} Page */
/**
 * @typedef {{ms: number, rate: number, drawn: number}} Cost Script time a frame, frames a second,
 *   and the share of frames drawn.
 */
/**
 * @typedef {{seek?: number, at?: {x: number, y: number}}} Input In each frame, a seek within so
 *   many cycles, or a pointer move near a point.
 */

const SECONDS = 2;
const ROUNDS = 3;

/**
 * Runs in the page: counts frames, and those in which WebGL draws.
 * @param {[number, Input]} args
 */
async function spin([seconds, { seek, at }]) {
  const draws = () => /** @type {any} */ (window).draws;
  let [count, drawn] = [0, 0];
  const start = performance.now();
  for (; performance.now() - start < seconds * 1000; count++) {
    const before = draws();
    await new Promise(requestAnimationFrame);
    if (draws() > before) drawn++;
    if (seek) void window.infotrail.seek(Math.floor(((count * 0.618) % 1) * seek));
    if (!at) continue;
    const [clientX, clientY] = [at.x + 25 * Math.cos(count), at.y + 25 * Math.sin(count)];
    document
      .getElementById('surface')
      ?.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, isPrimary: true }));
  }
  return { count, drawn, seconds: (performance.now() - start) / 1000 };
}

/**
 * The median cost of some rounds, after one to warm up.
 * @param {Page} page
 * @param {Input} [input]
 * @param {() => Promise<unknown>} [prepare] Runs before each round.
 * @returns {Promise<Cost>}
 */
async function cost(page, input = {}, prepare) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const script = async () =>
    (await session.send('Performance.getMetrics')).metrics.find((m) => m.name === 'ScriptDuration')
      ?.value ?? NaN;
  /** @type {Cost[]} */
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    await prepare?.();
    const before = await script();
    const { count, drawn, seconds } = await page.evaluate(
      spin,
      /** @type {[number, Input]} */ ([SECONDS, input]),
    );
    rounds.push({
      ms: (1000 * ((await script()) - before)) / count,
      rate: count / seconds,
      drawn: drawn / count,
    });
  }
  const middle = (/** @type {keyof Cost} */ key) => median(rounds.slice(1).map((r) => r[key]));
  return { ms: middle('ms'), rate: middle('rate'), drawn: middle('drawn') };
}

/** @param {import('./tools.js').Bench} bench */
export async function frames(bench) {
  /** @type {Record<string, string>} */
  const files = {
    'index.html': 'web/bench/blank.html',
    'blank.wasm': 'bin/blank.wasm',
    'wasm_exec.js': 'bin/wasm_exec.js',
  };
  const host = await plainHost((name) => inRepository(files[name]));

  // The machine's pace drifts, so the blank program is measured afresh beside each scene.
  table(
    'Frames',
    'Scene',
    'Script a frame',
    'Blank',
    '× blank (budget 3)',
    'Frames a second',
    'Blank',
    'Of blank (budget 85%)',
    '',
  );
  const report = async (/** @type {string} */ name, /** @type {Cost} */ { ms, rate }) => {
    const blank = await visit(bench, host.address, (page) =>
      page
        .locator('canvas')
        .waitFor()
        .then(() => cost(page)),
    );
    const held = ms <= 3 * blank.ms && rate >= 0.85 * blank.rate;
    row(
      name,
      time(ms),
      time(blank.ms),
      round(ms / blank.ms),
      round(rate),
      round(blank.rate),
      `${round((100 * rate) / blank.rate)}%`,
      verdict(held),
    );
  };
  /**
   * @param {string} name
   * @param {string} spec
   * @param {number} at
   */
  const playing = async (name, spec, at) => {
    const result = await scene(bench, spec, (page) =>
      cost(page, {}, () =>
        page.evaluate((n) => window.infotrail.seek(n).then(window.infotrail.play), at),
      ),
    );
    await report(name, result);
    return result.ms;
  };
  const early = await playing('learn, from cycle 10³', 'cycles=2e6', 1e3);
  const late = await playing('learn, from cycle 10⁶', 'cycles=2e6', 1e6);
  await playing('learn, single moves', '', 1);
  await playing('learn, `paper`', 'preset=paper', 1e3);
  await playing('learn, a cloud of 3 × 1,000 runs', 'preset=cloud', 1e3);
  await playing(
    'learn, 8 agents in 64 cells',
    `agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson` +
      `&world=${'0.8,0,0.4x2,0.3,'.repeat(16)}`,
    1e3,
  );
  await playing('bandit, single moves', 'view=bandit', 1);
  await playing('bandit, 4 × 600 runs', 'view=bandit', 250);
  await playing('bandit, ten machines', 'preset=rare', 1e3);
  await playing('bandit, inside the Optimist', 'preset=inside', 30);
  for (const view of ['theory', 'duality', 'experiment', 'channel']) {
    await report(
      `${view}, under a moving pointer`,
      await scene(bench, `view=${view}`, (page) => cost(page, { at: { x: 330, y: 330 } })),
    );
  }
  host.stop();
  const paused = await scene(bench, 'at=1000&play=0', (page) => cost(page));
  console.log(
    `\nCycle 10⁶ takes ${round(late / early)} × the script time of cycle 10³ ` +
      `(budget 1.25): ${verdict(late <= 1.25 * early)}.`,
  );
  console.log(
    `Paused, ${round(100 * paused.drawn)}% of frames are drawn ` +
      `(budget none): ${verdict(paused.drawn === 0)}.`,
  );
}

/**
 * Seeks and drags, with new input in every frame.
 * @param {import('./tools.js').Bench} bench
 */
export async function inputs(bench) {
  table(
    'Seeks and drags',
    'Input in every frame',
    'Script a frame (budget 16.7 ms)',
    'Frames redrawn (90% or more)',
    '',
  );
  const report = (/** @type {string} */ name, /** @type {Cost} */ { ms, drawn }) =>
    row(name, time(ms), `${round(100 * drawn)}%`, verdict(ms <= 1000 / 60 && drawn >= 0.9));
  for (const [name, spec, seek] of /** @type {const} */ ([
    ['3,000 cycles', 'play=0', 3000],
    ['10⁷ cycles', 'cycles=1e7&play=0', 1e7],
    ['a cloud', 'preset=cloud&play=0', 3000],
  ])) {
    report(`Seek in ${name}`, await scene(bench, spec, (page) => cost(page, { seek })));
  }
  for (const [name, spec, label] of [
    ['the tetrahedron', 'preset=penalties&at=3000', /^Turn/],
    ['theory, the prior', 'view=theory', /^prior/],
    ['theory, β', 'view=theory', /^inverse temperature β$/],
    ['theory, the prior at α = 0.5', 'view=theory&alpha=0.5', /^prior/],
    [
      'theory, β on 1,000 outcomes',
      `view=theory&utility=${utilities(1000)}`,
      /^inverse temperature β$/,
    ],
    ['duality, the utility', 'view=duality', /^turn the utility/],
    ['duality, the prior at α = 2.5', 'view=duality&alpha=2.5', /^prior/],
    ['channel, I', 'view=channel', /information/i],
    [
      'channel, I on a 64 × 64 table',
      `view=channel&prior=flat&utility=${square(64, ';')}`,
      /information/i,
    ],
  ]) {
    report(
      `Drag ${name}`,
      await scene(bench, String(spec), async (page) => {
        const box = await page.getByRole('slider', { name: label }).first().boundingBox();
        if (!box) throw new Error(`${name} has no handle`);
        const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        await page.mouse.move(at.x, at.y);
        await page.mouse.down();
        return cost(page, { at });
      }),
    );
  }
}
