// Long work: its progress with Cancel and, while it waits, a strip with Start that lies beneath
// the picture and so covers none of it. In index.html, `work` is the progress, `held` is the
// strip, and `resume` is the footer's Start button.
import { byId, setText } from './dom.js';
import { tryCall } from './engine.js';
import { on, state, watch } from './store.js';

/** When the focused control goes, the focus moves to the first of these that is on show. */
const FOCUS_ORDER = ['work-cancel', 'held-start', 'resume', 'surface'];

const bar = /** @type {HTMLProgressElement} */ (byId('worked'));

/**
 * How much of a file has been read, while one is.
 * @type {number | null}
 */
let fractionRead = null;
/** Whether the user has closed the strip. Start is then in the footer. */
let isStripClosed = false;

function showWork() {
  const focusedPart = document.activeElement?.closest('#work, #held, #resume');
  const progress = fractionRead ?? state.progress;
  if (!state.waiting) isStripClosed = false;

  byId('work').hidden = progress === null;
  byId('held').hidden = !state.waiting || isStripClosed;
  byId('resume').hidden = !isStripClosed;
  bar.value = progress ?? 0;
  setText(byId('work-text'), fractionRead === null ? 'Computing' : 'Reading the file');
  setText(byId('held-text'), state.waiting);

  if (focusedPart instanceof HTMLElement && focusedPart.hidden) {
    // A hidden element has no offsetParent.
    const next = FOCUS_ORDER.map(byId).find((element) => element.offsetParent);
    next?.focus({ preventScroll: true });
  }
}

export function connectWork() {
  byId('work-cancel').onclick = () => tryCall('cancel');
  for (const id of ['held-start', 'resume']) byId(id).onclick = () => tryCall('proceed');
  byId('held-close').onclick = () => {
    isStripClosed = true;
    showWork();
  };
  on('reading', (fraction) => {
    fractionRead = fraction;
    if (state) showWork();
  });
  watch((s) => [s.progress, s.waiting], showWork);
}
