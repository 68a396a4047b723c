// Each subcommand from start to exit, at a usual size and at ten times it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../test/browser.js';
import { rewards, square, utilities } from './inputs.js';
import { row, table, timed } from './tools.js';

export async function commands() {
  const folder = mkdtempSync(join(tmpdir(), 'infotrail-'));
  for (const [name, text] of Object.entries({
    'r5.csv': rewards(1e5),
    'r6.csv': rewards(1e6),
    't162.csv': square(162, '\n'),
    't512.csv': square(512, '\n'),
    'u5.csv': utilities(1e5).join('\n'),
    'u6.csv': utilities(1e6).join('\n'),
  }))
    writeFileSync(join(folder, name), text);
  const run = (/** @type {string} */ line) =>
    timed(() =>
      execFileSync(COMMAND, line.split(' '), { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] }),
    );

  table('The command', 'Task (usual; ten times)', 'Usual', 'Ten times');
  for (const [name, usual, large] of [
    ['`solve`, 3 outcomes', 'solve --utility=0,1,2 --info=0.2'],
    [
      '`solve` from a file (10⁵ outcomes; 10⁶)',
      'solve --data=u5.csv --info=0.2',
      'solve --data=u6.csv --info=0.2',
    ],
    [
      '`solve --curve` (162 × 162; 512 × 512)',
      'solve --data=t162.csv --curve',
      'solve --data=t512.csv --curve',
    ],
    ['`run` (30,000 cycles; 300,000)', 'run cycles=3e4', 'run cycles=3e5'],
    [
      '`experiment`, Figure 2.3 (300 runs; 3,000)',
      'experiment preset=trajectory-fig3&runs=300',
      'experiment preset=trajectory-fig3&runs=3000',
    ],
    [
      '`experiment`, the opening bandit (600 runs; 6,000)',
      'experiment view=bandit',
      'experiment view=bandit&runs=6000',
    ],
    [
      '`figure`, the opening bandit (600 runs; 6,000)',
      'figure view=bandit -o a.svg',
      'figure view=bandit&runs=6000 -o a.svg',
    ],
    [
      '`figure`, SVG (3,000 cycles; 30,000)',
      'figure cycles=3000 -o a.svg',
      'figure cycles=30000 -o a.svg',
    ],
    ['`figure`, PNG (1280 × 720; 4048 × 2277)', 'figure -o a.png', 'figure --width=4048 -o a.png'],
    [
      '`figure`, PDF (3,000 cycles; 30,000)',
      'figure cycles=3000 -o a.pdf',
      'figure cycles=30000 -o a.pdf',
    ],
    [
      '`figure`, a column as PNG (600 dpi; 1,900)',
      'figure --size=column --panel=simplex -o a.png',
      'figure --size=column --panel=simplex --dpi=1900 -o a.png',
    ],
    ['`figure`, GIF (2 s; 20 s)', 'figure --seconds=2 -o a.gif', 'figure --seconds=20 -o a.gif'],
    [
      '`figure --data` (10⁵ rows; 10⁶)',
      'figure --data=r5.csv -o a.svg',
      'figure --data=r6.csv -o a.svg',
    ],
    ['`page`', 'page -o a.html'],
    ['`site`', 'site site'],
  ])
    row(name, await run(usual), large ? await run(large) : '');
  rmSync(folder, { recursive: true });
}
