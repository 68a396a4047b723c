// Measures every budget beside its baseline, then times the product at large.
// Arguments choose parts: node bench/main.js frames simulation
import { cpus } from 'node:os';
import { launch, serve } from '../test/browser.js';
import { bandits } from './bandits.js';
import { commands } from './commands.js';
import { download } from './download.js';
import { frames, inputs } from './frames.js';
import { native } from './native.js';
import { opening } from './opening.js';
import { tasks } from './page.js';
import { scripts } from './scripts.js';
import { simulation } from './simulation.js';
import { stalls } from './stalls.js';
import { startup } from './startup.js';

/** @type {Record<string, (bench: import('./tools.js').Bench) => Promise<void>>} */
const PARTS = {
  download,
  startup,
  frames,
  inputs,
  simulation,
  native,
  bandits,
  opening,
  scripts,
  page: tasks,
  stalls,
  commands,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !PARTS[name]);
if (unknown) throw new Error(`no part ${unknown}; the parts are ${Object.keys(PARTS).join(', ')}`);

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  console.log(
    `${cpus().length} cores of ${cpus()[0].model.trim()}; ` +
      `Chromium ${browser.version()} with software WebGL.`,
  );
  for (const name of chosen) await PARTS[name]({ browser, site: server.address });
} finally {
  server.stop();
  await browser.close();
}
