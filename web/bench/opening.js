// Whether the opening bandit scene plays at once, and never waits for its work.
import { row, scene, table, time, verdict } from './tools.js';

/** How long each play is watched, in milliseconds. */
const WATCHED = 3000;

/**
 * Runs in the page: opens a scene whose runs are still to be computed and watches it play, and
 * then watches it again with all its work done.
 * @param {[string, number]} args
 */
async function playTwice([spec, watched]) {
  const { infotrail } = window;
  const cycleAfterWatching = async () => {
    await new Promise((resolve) => setTimeout(resolve, watched));
    return (await infotrail.readout()).cycle;
  };
  const start = performance.now();
  await infotrail.open(spec);
  const untilPlaying = performance.now() - start;
  const working = await cycleAfterWatching();
  await infotrail.export('csv');
  await infotrail.seek(0);
  await infotrail.play();
  return { untilPlaying, working, finished: await cycleAfterWatching() };
}

/** @param {import('./tools.js').Bench} bench */
export async function opening(bench) {
  table(
    'The opening bandit scene',
    'Speed',
    'Until it plays',
    `Cycle after ${WATCHED / 1000} s`,
    'The same with its work done (budget 90%)',
    '',
  );
  for (const speed of ['auto', '100']) {
    const spec = `view=bandit&speed=${speed}`;
    const { untilPlaying, working, finished } = await scene(bench, 'view=theory', (page) =>
      page.evaluate(playTwice, /** @type {[string, number]} */ ([spec, WATCHED])),
    );
    const held = working >= Math.floor(0.9 * finished);
    row(speed, time(untilPlaying), String(working), String(finished), verdict(held));
  }
}
