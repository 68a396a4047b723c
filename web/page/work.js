// Long work: its progress with Cancel, or Start while it waits.
import { byId } from './dom.js';
import { act } from './engine.js';
import { state, watch } from './store.js';

const bar = /** @type {HTMLProgressElement} */ (byId('worked'));

/** How much of a file has been read. @type {number | null} */
let imported = null;

/** Rewriting a status with the same words would have them read out again. @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function show() {
  const progress = imported ?? state.progress;
  const busy = progress !== null;
  byId('work').hidden = !busy && !state.waiting;
  byId('work').classList.toggle('busy', busy);
  Object.assign(bar, { hidden: !busy, value: progress ?? 0 });
  write('work-text', imported !== null ? 'Reading the file' : busy ? 'Computing' : state.waiting);
  write('work-action', busy ? 'Cancel' : 'Start');
  byId('work-action').onclick = () => act(busy ? 'cancel' : 'proceed');
}

/** @param {number | null} fraction Null when the import has ended. */
export function showImport(fraction) {
  imported = fraction;
  if (state) show();
}

export function connectWork() {
  watch((s) => [s.progress, s.waiting], show);
}
