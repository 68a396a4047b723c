// Users' learners in the page, the command and the library. The script is UCB1, in 24 lines.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, inRepository } from '../test/browser.js';
import { pythonWith } from './python.js';
import { median, round, row, scene, table, time, timed, verdict } from './tools.js';

/** @typedef {import('./tools.js').Page} Page */
/** @typedef {import('./tools.js').Bench} Bench */

const SCRIPT = inRepository('solver/script/testdata/ucb.py');
const CODE = readFileSync(SCRIPT, 'utf8');

/** How long the first run may take, in milliseconds. */
const BUDGET = 1000;

/**
 * Runs in the page: presses Run, and waits for the first run and then for all the work. The
 * playhead is at the last cycle, so a readout needs the whole of that run. A bandit's readout waits
 * for all its runs, so there the time is until the progress bar shows 1%, or about six runs.
 * @param {boolean} isBandit
 */
async function pressRun(isBandit) {
  const { infotrail } = window;
  const changed = new Promise((resolve) => {
    infotrail.addEventListener('change', resolve, { once: true });
  });
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById('worked'));
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector('#code .heading .primary')).click();
  await changed;
  if (!isBandit) await infotrail.readout();
  while (isBandit && bar.value < 0.01) await new Promise(requestAnimationFrame);
  const firstRun = performance.now() - start;
  await infotrail.export('svg', { width: 1, height: 1 });
  return { firstRun, allWork: performance.now() - start };
}

/**
 * Adds a learner, and runs the script three times. Each has another comment, since the engine
 * keeps results.
 * @param {Page} page
 */
async function writeAndRun(page) {
  await page.getByRole('button', { name: 'Your own learner', exact: true }).click();
  await page.waitForURL(/learners=/);
  const turns = [];
  for (let turn = 0; turn < 3; turn++) {
    await page.locator('#code-text').fill(`${CODE}# ${turn}\n`);
    turns.push(await page.evaluate(pressRun, page.url().includes('view=bandit')));
  }
  return {
    firstRun: median(turns.map(({ firstRun }) => firstRun)),
    allWork: median(turns.map(({ allWork }) => allWork)),
  };
}

/** @param {Bench} bench */
async function inThePage(bench) {
  table('A script in the page', 'Scene', 'From Run to its first run', 'Budget 1 s', 'To all work');
  for (const [name, spec] of [
    ['learn, 3,000 cycles', 'cycles=3000&at=3000'],
    ['learn, a cloud of 100 runs', 'cycles=3000&at=3000&runs=100'],
    ['bandit, 600 runs of 1,000 cycles', 'view=bandit&at=1000'],
  ]) {
    const { firstRun, allWork } = await scene(bench, `${spec}&play=0`, writeAndRun);
    row(name, time(firstRun), verdict(firstRun <= BUDGET), time(allWork));
  }
}

async function inTheCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'infotrail-'));
  for (const count of [3, 30]) {
    mkdirSync(join(folder, `class${count}`));
    for (let student = 0; student < count; student++) {
      writeFileSync(join(folder, `class${count}`, `${student}.py`), `${CODE}# ${student}\n`);
    }
  }
  const run = (/** @type {string} */ line) => timed(() =>
    execFileSync(COMMAND, line.split(' '), { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] }));

  table('A script in the command', 'Task (usual; ten times)', 'Usual', 'Ten times');
  row('`run` (3,000 cycles; 30,000)',
    await run('run cycles=3000 --learner=class3/0.py'),
    await run('run cycles=30000 --learner=class3/0.py'));
  row('Marking on 200 runs of 1,000 cycles (3 files; 30)',
    await run('experiment view=bandit&runs=200 --learner=class3'),
    await run('experiment view=bandit&runs=200 --learner=class30'));
  rmSync(folder, { recursive: true });
}

/** The same file on one core, in package script and in a bare loop of CPython. */
function againstPython() {
  const options = /** @type {const} */ ({ cwd: inRepository('solver/script'), encoding: 'utf8' });
  const flags = ['-run=^$', '-bench=^BenchmarkUCB$', '-benchtime=200000x', '-cpu=1'];
  const ours = Number(execFileSync('go', ['test', ...flags], options).match(/(\d+) ns\/op/)?.[1]);
  const printed = execFileSync(pythonWith('random'), ['testdata/baseline.py', SCRIPT], options);
  const theirs = JSON.parse(printed).ns;

  table('A cycle of a script on one core', 'Infotrail', 'CPython', 'Ratio');
  row(time(ours / 1e6), time(theirs / 1e6), round(theirs / ours));
}

/** @param {Bench} bench */
export async function scripts(bench) {
  await inThePage(bench);
  await inTheCommand();
  againstPython();
}
