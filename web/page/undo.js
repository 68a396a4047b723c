// Undo and Redo: their buttons and keys, and the note on what an edit changed besides.
import { byId } from './dom.js';
import { report } from './engine.js';
import { returnTo, stepAt } from './history.js';
import { hushIf, say } from './notices.js';
import { on, watch } from './store.js';

/** @param {-1 | 1} by */
const travel = (by) => returnTo(() => stepAt(by)).catch(report);

/** A button for a note. @type {Action} */
export const UNDO = { label: 'Undo that', run: () => travel(-1) };

/** The field whose text has been typed but not yet applied. @type {EventTarget | null} */
let typingIn = null;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || (key === 'y' && event.ctrlKey));
  // While the user types, the keys undo the typing.
  if (!isShortcut || event.target === typingIn || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  void travel(key === 'y' || event.shiftKey ? 1 : -1);
}

/** Keeps the buttons in sight: in the header, or in the footer where there is no header. */
export function placeUndo() {
  const hasHeader = getComputedStyle(byId('header')).display !== 'none';
  const [buttons, tools, footer] = [byId('history'), byId('tools'), byId('footer')];
  if (hasHeader && buttons.parentNode !== tools) tools.prepend(buttons);
  if (!hasHeader && buttons.parentNode !== footer) footer.append(buttons);
}

export function connectUndo() {
  byId('undo').onclick = () => travel(-1);
  byId('redo').onclick = () => travel(1);
  addEventListener('input', ({ target }) => (typingIn = target));
  addEventListener('change', () => (typingIn = null));
  addEventListener('keydown', onKey);
  watch((s) => s.controls, placeUndo);

  const enable = () => {
    byId('undo').ariaDisabled = String(!stepAt(-1));
    byId('redo').ariaDisabled = String(!stepAt(1));
  };
  on('launched', enable);
  on('step', enable);

  // A note lasts until the next step, and an error until anything works.
  on('step', () => hushIf('note'));
  on('changed', () => hushIf('error'));
  on('note', (/** @type {State} */ { note = '', gameOver }) => say(note, { calm: true, actions: gameOver ? [] : [UNDO] }));
}
