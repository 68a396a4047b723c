// The frame that every dialog shares. A sandbox forbids forms, so dialogs have none.
import { button, h, messageOf } from './dom.js';
import { act, inTurn, report } from './engine.js';
import { presentStep } from './history.js';
import { state } from './store.js';

/**
 * Opens a modal dialog, which is removed when it closes. A click outside closes
 * it only while nothing in it has been changed. After that it is an `outside` event.
 * @param {string} title
 * @param {string} className
 * @param {Node[]} children
 */
export function openDialog(title, className, ...children) {
  const close = button('×', () => dialog.close(), { className: 'close', 'aria-label': 'Close' });
  const dialog = h('dialog', { className, 'aria-label': title },
    h('div', { className: 'heading' }, h('h2', {}, title), close),
    h('div', { className: 'body' }, ...children));
  dialog.addEventListener('close', () => dialog.remove());
  let touched = false;
  dialog.addEventListener('input', () => (touched = true));
  dialog.onmousedown = (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    if (touched) dialog.dispatchEvent(new Event('outside'));
    else dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Pauses the scene for a dialog. `resume` plays it on if it was playing, and is still the same. */
export async function pause() {
  const wasPlaying = Boolean(state.timeline?.playing);
  if (wasPlaying) await act('pause');
  const step = presentStep();
  const resume = () => inTurn(async (send) => wasPlaying && presentStep() === step && send('play')).catch(report);
  return { wasPlaying, resume };
}

/**
 * Returns a function that does a dialog's task and closes it, or shows why not.
 * It does nothing while the task runs, so a double click does it once.
 * @param {HTMLElement} problem Where an error goes, in the dialog.
 * @param {() => Promise<unknown>} task
 */
export function submitter(problem, task) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await task();
      problem.closest('dialog')?.close();
    } catch (error) {
      problem.textContent = messageOf(error);
      busy = false;
    }
  };
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} input
 */
export const labelled = (label, input) => h('label', { className: 'labelled' }, h('span', {}, label), input);

/**
 * A read-only field whose text is selected on focus, to be copied by hand.
 * @param {string} label
 * @param {string} value
 */
export function copyable(label, value) {
  const field = h('textarea', { readOnly: true, rows: 3, value, 'aria-label': label, onfocus: () => field.select() });
  return field;
}

/**
 * Copies text, and says whether it could.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
