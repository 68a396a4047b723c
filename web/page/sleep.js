// Gives up the engine and leaves a still in its place. The shell keeps the scene, the controls
// and any data, and its next call wakes the engine.
import { describeNow } from './describe.js';
import { byId, h, isPresenting, openedDialog } from './dom.js';
import { jobs } from './exchange.js';
import { blockingLearner } from './learners.js';
import { noteEngine } from './neighbours.js';
import { preparePrinting } from './print.js';
import { current, sendVisibility, suspend } from './runner.js';
import { cycle, on, setState, state } from './store.js';

/** A likely size, for the still of a stage that is hidden and has none. */
const HIDDEN_SIZE = { width: 860, height: 420 };

const notice = h('p', { className: 'notice' }, 'Resting. Point at it or tap it to go on.');
on('wake', () => notice.remove());

let stillURL = '';

function isInUse() {
  const wouldLoseWork = state.hasCostlyWork || state.progress !== null;
  return wouldLoseWork || jobs.size > 0 || isPresenting() || openedDialog() !== null;
}

/** @param {import('./frame.js').Frame} frame */
async function drawStill(frame) {
  const hasSize = byId('stage').clientWidth > 0 && byId('stage').clientHeight > 0;
  const bytes = hasSize
    ? await frame.call('screenshot', {})
    : (await frame.call('export', { format: 'svg', ...HIDDEN_SIZE })).bytes;
  URL.revokeObjectURL(stillURL);
  stillURL = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  return h('img', { alt: '', src: stillURL });
}

/** @returns {Promise<boolean>} False if the engine is needed for now. */
export async function sleep() {
  const frame = current;
  if (!frame || isInUse()) return false;
  // A hidden stage stops playing. It may be ahead of the shell, so it seeks to the shell's cycle.
  await frame.call('visible', { on: false });
  try {
    if (state.timeline?.playing && !state.waiting) setState(await frame.call('seek', { cycle }));
    const stateBefore = state;
    const hasPicture = !state.waiting && !state.missing && !blockingLearner();
    const poster = h('picture', { id: 'poster', className: 'resting' });
    if (hasPicture) poster.append(await drawStill(frame));
    await preparePrinting(frame);
    await describeNow();
    const wasUsedMeanwhile = state !== stateBefore || frame !== current || isInUse();
    if (wasUsedMeanwhile) return false;

    document.getElementById('poster')?.remove();
    frame.element.before(poster);
    if (state.timeline?.playing) byId('notices').append(notice);
    suspend();
    noteEngine('');
    return true;
  } finally {
    sendVisibility();
  }
}
