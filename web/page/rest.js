// A plain frame among many gives up its engine while it is out of sight, and wakes when it is seen.
import { isTopLevel } from './dom.js';
import { otherEngines } from './neighbours.js';
import { current, wake } from './runner.js';
import { on } from './store.js';
import { isOnScreen } from './visibility.js';

/** A frame that is out of sight stays awake if fewer than this many others are. */
const MAX_OTHERS = 4;
/** How long it must be out of sight and have no calls, in milliseconds. */
const DELAY = 1500;

let timer = 0;
let restsByItself = true;

/** An <info-trail> chooses which of its frames sleep. */
export function leaveRestingToHost() {
  restsByItself = false;
}

async function restIfCrowded() {
  if (!restsByItself || isOnScreen || !current) return;
  // Others may start later, and what keeps this one awake may end.
  considerResting();
  if (otherEngines().length < MAX_OTHERS) return;
  const { sleep } = await import('./sleep.js');
  await sleep();
  if (isOnScreen) void wake();
}

function considerResting() {
  clearTimeout(timer);
  // If it fails, the frame stays awake.
  timer = setTimeout(() => restIfCrowded().catch(() => {}), DELAY);
}

export function connectResting() {
  if (isTopLevel) return;
  on('launched', considerResting);
  on('calling', considerResting);
  on('visibility', () => {
    if (isOnScreen && restsByItself) void wake();
    else considerResting();
  });
}
