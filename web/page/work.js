// Long work: its progress with Cancel and, while it waits, a strip with Start
// that lies beneath the picture and so covers none of it.
import { byId } from './dom.js';
import { act } from './engine.js';
import { on, state, watch } from './store.js';

const bar = /** @type {HTMLProgressElement} */ (byId('worked'));

/** How much of a file has been read. @type {number | null} */
let imported = null;
/** Whether the user has closed the strip. Start is then in the footer. */
let dismissed = false;

/** Rewriting a status with the same words would have them read out again. @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function show() {
  const hadFocus = document.activeElement?.closest('#work, #held, #resume');
  const progress = imported ?? state.progress;
  dismissed &&= Boolean(state.waiting);
  byId('work').hidden = progress === null;
  byId('held').hidden = !state.waiting || dismissed;
  byId('resume').hidden = !dismissed;
  bar.value = progress ?? 0;
  write('work-text', imported === null ? 'Computing' : 'Reading the file');
  write('held-text', state.waiting);
  if (hadFocus instanceof HTMLElement && hadFocus.hidden) {
    const next = ['work-cancel', 'held-start', 'resume', 'surface'].map(byId).find((element) => element.offsetParent);
    next?.focus({ preventScroll: true });
  }
}

export function connectWork() {
  byId('work-cancel').onclick = () => act('cancel');
  byId('held-start').onclick = byId('resume').onclick = () => act('proceed');
  byId('held-close').onclick = () => {
    dismissed = true;
    show();
  };
  on('reading', (fraction) => {
    imported = fraction;
    if (state) show();
  });
  watch((s) => [s.progress, s.waiting], show);
}
