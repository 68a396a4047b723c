// Undo and Redo: their buttons and keys, and the note on what an edit changed besides.
import { byId, openedDialog } from './dom.js';
import { showError } from './engine.js';
import { returnTo, stepAt } from './history.js';
import { hideMessage, showMessage } from './notices.js';
import { on, watch } from './store.js';
import { endTyping, hasUnappliedText, watchTyping } from './text-field.js';

const undo = () => returnTo(() => stepAt(-1)).catch(showError);
const redo = () => returnTo(() => stepAt(1)).catch(showError);

/**
 * A button for a note.
 * @type {Action}
 */
export const UNDO_ACTION = { label: 'Undo that', run: undo };

/** @param {KeyboardEvent} event */
function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (letter === 'y' && ctrlKey) return redo;
  if (letter === 'z' && (ctrlKey || metaKey)) return shiftKey ? redo : undo;
  return undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const command = commandFor(event);
  // While the user types, the keys undo the typing.
  if (!command || hasUnappliedText(event.target) || openedDialog()) return;
  event.preventDefault();
  endTyping();
  void command();
}

/** Keeps the buttons in sight: in the header, or in the footer where there is no header. */
export function placeUndo() {
  const hasHeader = getComputedStyle(byId('header')).display !== 'none';
  const buttons = byId('history');
  if (hasHeader && buttons.parentNode !== byId('tools')) byId('tools').prepend(buttons);
  if (!hasHeader && buttons.parentNode !== byId('footer')) byId('leave').before(buttons);
}

function enableButtons() {
  byId('undo').ariaDisabled = String(!stepAt(-1));
  byId('redo').ariaDisabled = String(!stepAt(1));
}

/** @param {State} answer */
function showNote({ note = '', gameOver }) {
  showMessage(note, { kind: 'note', actions: gameOver ? [] : [UNDO_ACTION] });
}

export function connectUndo() {
  byId('undo').onclick = undo;
  byId('redo').onclick = redo;
  watchTyping();
  addEventListener('keydown', onKey);
  watch((s) => s.controls, placeUndo);
  on('launched', enableButtons);
  on('step', enableButtons);

  // A note lasts until the next step, and an error until anything works.
  on('step', () => hideMessage('note'));
  on('changed', () => hideMessage('error'));
  on('note', showNote);
}
