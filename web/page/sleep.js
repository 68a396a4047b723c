// Gives up the engine and leaves a still in its place. The shell keeps the
// scene, the controls and any data, and its next call wakes the engine.
import { describeNow } from './describe.js';
import { byId, h } from './dom.js';
import { current, jobs, onScreen, suspend } from './engine.js';
import { accept, cycle, on, state, watch } from './store.js';

const notice = h('p', { className: 'notice' }, 'Resting. Point at it or tap it to go on.');
on('wake', () => notice.remove());

/** Whether the scene has had work so long that it waited for Start. Waking would lose the results. */
let costly = false;
watch((s) => s.waiting, (waiting) => (costly ||= Boolean(waiting)));

const inUse = () => Boolean(jobs.size || document.querySelector('dialog[open], .presenting') || (!state.waiting && (costly || state.progress !== null)));

let url = '';

/** The picture at the stage's size, or at a likely one if that is hidden. @param {import('./frame.js').Frame} frame */
async function still(frame) {
  const { clientWidth, clientHeight } = byId('stage');
  const svg = await frame.call('export', { format: 'svg', width: clientWidth || 860, height: clientHeight || 420 });
  URL.revokeObjectURL(url);
  url = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  return h('img', { alt: '', src: url });
}

/** @returns {Promise<boolean>} False if the engine is needed for now. */
export async function sleep() {
  const frame = current;
  if (!frame || inUse()) return false;
  // The clock stops, on the cycle that the shell shows.
  await frame.call('visible', { on: false });
  try {
    if (state.timeline?.playing && !state.waiting) accept(await frame.call('seek', { cycle }));
    const before = state;
    const image = state.waiting || state.missing ? '' : await still(frame);
    await describeNow();
    if (state !== before || frame !== current || inUse()) return false;
    document.getElementById('poster')?.remove();
    frame.element.before(h('picture', { id: 'poster' }, image));
    if (state.timeline?.playing) byId('notices').append(notice);
    suspend();
    return true;
  } finally {
    if (frame === current) void frame.call('visible', { on: onScreen });
  }
}
