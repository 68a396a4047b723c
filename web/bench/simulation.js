// Cycles a second through the page's own interface, against a plain JavaScript loop.
import { inRepository } from '../test/browser.js';
import { median, plainHost, round, row, scene, table, verdict, visit } from './tools.js';

/** @typedef {import('./tools.js').Page} Page */

const ROUNDS = 3;
const AGENTS = ['max', 'noisy', 'randml'];
const SPARSE = [0.1, 0, 0.1, 0, 0.1];
const ENDS = [0.5, 0, 0, 0, 0.5];

/**
 * @typedef {object} Work
 * @property {string[]} agents
 * @property {number[]} rates
 * @property {number} runs
 * @property {number} cycles
 * @property {string} keys The rest of the spec.
 */

/**
 * The milliseconds from a change of the spec until the page shows all its work done.
 * @param {Page} page
 * @param {string} spec
 */
const timePage = (page, spec) =>
  page.evaluate(async (keys) => {
    await window.infotrail.open('play=0');
    const start = performance.now();
    await window.infotrail.set(keys);
    await window.infotrail.export('svg', { width: 320, height: 220 }); // It waits for the work.
    return performance.now() - start;
  }, spec);

/**
 * @param {Page} page It shows baseline.js.
 * @param {Work} work
 */
const timeLoop = (page, work) =>
  page.evaluate(async ({ agents, rates, runs, cycles }) => {
    const { simulate } = await import(location.href);
    const start = performance.now();
    for (const agent of agents) simulate(agent, rates, cycles, runs);
    return performance.now() - start;
  }, work);

/**
 * Times some work both ways in turn, after a round to warm up, and prints its row.
 * @param {{ours: Page, theirs: Page}} pages
 * @param {string} name
 * @param {Work} work
 * @param {number} budget
 */
async function compare({ ours, theirs }, name, work, budget) {
  const { agents, rates, runs, cycles, keys } = work;
  const spec = `${keys}&agents=${agents}&world=${rates}&runs=${runs}&cycles=${cycles}`;
  const [ourTimes, theirTimes] = /** @type {number[][]} */ ([[], []]);
  for (let seed = 0; seed <= ROUNDS; seed++) {
    await ours.bringToFront();
    ourTimes.push(await timePage(ours, `${spec}&seed=${seed}`));
    await theirs.bringToFront();
    theirTimes.push(await timeLoop(theirs, work));
  }
  const perCycle = (/** @type {number[]} */ times) =>
    (1e6 * median(times.slice(1))) / (agents.length * runs * cycles);
  const [our, their] = [perCycle(ourTimes), perCycle(theirTimes)];
  const ratio = their / our;
  const times = [our, their].map((ns) => `${round(ns)} ns`);
  row(name, ...times, round(ratio), budget, verdict(ratio >= budget));
}

/** @param {{ours: Page, theirs: Page}} pages */
async function compareAll(pages) {
  const long = { agents: AGENTS, runs: 1, cycles: 1e7, keys: 'view=learn' };
  await compare(pages, 'One run of all three, p,0,p,0,p', { ...long, rates: SPARSE }, 1);
  await compare(pages, 'One run of all three, p,0,0,0,p', { ...long, rates: ENDS }, 1);

  const kinds = {
    'Cloud at horizon 1': 'horizon=1',
    'Cloud at horizon 2': 'horizon=2',
    'Cloud at horizon 4': 'horizon=4',
    Experiment: 'view=experiment&versus=none',
  };
  for (const [kind, keys] of Object.entries(kinds)) {
    for (const agent of AGENTS) {
      const work = { agents: [agent], rates: SPARSE, runs: 1000, cycles: 100000, keys };
      await compare(pages, `${kind}, \`${agent}\``, work, 2);
    }
  }
}

/** @param {import('./tools.js').Bench} bench */
export async function simulation(bench) {
  const host = await plainHost((name) => inRepository(`web/bench/${name}`));
  table('Simulation', 'Work', 'Infotrail, a cycle', 'JavaScript', 'Ratio', 'Budget', '');
  await scene(bench, 'play=0', (ours) =>
    visit(bench, `${host.address}baseline.js`, (theirs) => compareAll({ ours, theirs })));
  host.stop();
}
