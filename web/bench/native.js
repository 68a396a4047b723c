// The Go library against SciPy and NumPy, on the same inputs.
import { execFileSync } from 'node:child_process';
import { inRepository } from '../test/browser.js';
import { pythonWith } from './python.js';
import { round, row, table, time, verdict } from './tools.js';

/**
 * Each benchmark's name in Go and Python, its description, and the least ratio that its budget
 * allows.
 */
const CASES = /** @type {const} */ ([
  ['BetaFromInfo/3', 'β from I, 3 outcomes', 100],
  ['BetaFromInfo/100000', 'β from I, 10⁵ outcomes', 3],
  ['Shapes/normal', 'The same, normal utilities', 3],
  ['Shapes/jackpots', 'The same, a heavy upper tail', 3],
  ['Shapes/disasters', 'The same, a heavy lower tail', 3],
  ['Shapes/saturating', 'The same, near saturation', 3],
  ['BetaFromInfo/1000000', 'β from I, 10⁶ outcomes', 3],
  ['Curve/64', 'Shannon curve: 64 × 64, 50 values of β, gap 1e-9', 10],
]);

export async function native() {
  const python = pythonWith('scipy');
  const options = /** @type {const} */ ({ cwd: inRepository(''), encoding: 'utf8' });
  const printed = execFileSync(
    'go',
    [
      'test',
      '-run=^$',
      '-bench=^Benchmark(BetaFromInfo|Shapes|Curve)$',
      './solver',
      './solver/shannon',
    ],
    options,
  );
  const ours = new Map(
    [...printed.matchAll(/^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns\/op/gm)].map(
      ([, name, ns]) => [name, Number(ns) / 1e6],
    ),
  );
  const theirs = JSON.parse(execFileSync(python, ['solver/testdata/baseline.py'], options));

  table('Go library', 'What', 'Infotrail', 'SciPy and NumPy', 'Ratio', 'Budget', '');
  for (const [name, description, budget] of CASES) {
    const [a, b] = [ours.get(name) ?? NaN, 1000 * theirs[name]];
    row(description, time(a), time(b), round(b / a), budget, verdict(b >= budget * a));
  }
}
