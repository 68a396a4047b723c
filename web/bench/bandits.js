// The bandit learners on one core, against NumPy playing 1,000 runs at once.
import { execFileSync } from 'node:child_process';
import { inRepository } from '../test/browser.js';
import { pythonWith } from './python.js';
import { round, row, table, verdict } from './tools.js';

/** The least ratio that the budget allows. */
const BUDGET = 2;

/** @typedef {{ns: number, regret: number}} Timing The time of a cycle, and the mean regret. */

const OPTIONS = /** @type {const} */ ({ cwd: inRepository(''), encoding: 'utf8' });
const RESULT = /^BenchmarkLearners\/(\w+)\s.*?([\d.]+) ns\/cycle\s+([\d.]+) regret/gm;

/** Returns each learner's quickest of five turns of 1,000 runs, as the baseline does. */
function timeGo() {
  const flags = ['-run=^$', '-bench=^BenchmarkLearners$', '-benchtime=1000x', '-count=5', '-cpu=1'];
  const printed = execFileSync('go', ['test', ...flags, './solver/bandit'], OPTIONS);
  /** @type {Record<string, Timing>} */
  const timings = {};
  for (const [, name, ns, regret] of printed.matchAll(RESULT)) {
    const least = Math.min(Number(ns), timings[name]?.ns ?? Infinity);
    timings[name] = { ns: least, regret: Number(regret) };
  }
  return timings;
}

export async function bandits() {
  const python = pythonWith('numpy');
  const ours = timeGo();
  /** @type {Record<string, Timing>} */
  const theirs = JSON.parse(execFileSync(python, ['solver/bandit/testdata/baseline.py'], OPTIONS));

  const title = 'A cycle of a bandit learner, on arms=0.2,0.6,0.8';
  table(title, 'Learner', 'Mean regrets', 'Infotrail', 'NumPy', 'Ratio', 'Budget', '');
  for (const [name, numpy] of Object.entries(theirs)) {
    const go = ours[name];
    const regrets = `${round(go.regret)} and ${round(numpy.regret)}`;
    const times = [go, numpy].map(({ ns }) => `${round(ns)} ns`);
    const ratio = numpy.ns / go.ns;
    row(name, regrets, ...times, round(ratio), BUDGET, verdict(ratio >= BUDGET));
  }
}
