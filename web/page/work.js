// Long work: its progress with Cancel, or Start while it waits.
import { byId } from './dom.js';
import { act } from './engine.js';
import { state, watch } from './store.js';

export function connectWork() {
  const bar = /** @type {HTMLProgressElement} */ (byId('worked'));
  watch((s) => s.progress, (progress) => (bar.value = progress ?? 0));
  watch((s) => ({ busy: s.progress !== null, waiting: s.waiting }), ({ busy, waiting }) => {
    byId('work').hidden = !busy && !waiting;
    byId('work').classList.toggle('busy', busy);
    bar.hidden = !busy;
    byId('work-text').textContent = busy ? 'Computing' : waiting;
    byId('work-action').textContent = busy ? 'Cancel' : 'Start';
  });
  byId('work-action').onclick = () => act(state.progress === null ? 'proceed' : 'cancel');
}
