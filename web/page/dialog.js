// The frame and the parts that dialogs share. A sandbox forbids forms, so dialogs have none.
import { button, h, messageOf } from './dom.js';
import { inTurn, showError, tryCall } from './engine.js';
import { presentStep } from './history.js';
import { state } from './store.js';

/**
 * Opens a modal dialog, which is removed when it closes. A click outside closes it only while
 * nothing in it has been changed. After that the dialog gets an `outside` event.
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

  let isChanged = false;
  dialog.addEventListener('input', () => {
    isChanged = true;
  });
  dialog.onmousedown = (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    if (isChanged) dialog.dispatchEvent(new Event('outside'));
    else dialog.close();
  };

  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Pauses the scene for a dialog. `resume` plays it on if it was playing, and is still the same. */
export async function pauseForDialog() {
  const wasPlaying = Boolean(state.timeline?.playing);
  if (wasPlaying) await tryCall('pause');
  const step = presentStep();
  const resume = () => inTurn(async (send) => {
    if (wasPlaying && presentStep() === step) await send('play');
  }).catch(showError);
  return { wasPlaying, resume };
}

/**
 * Returns a function that does a dialog's task and closes it, or shows why not. It does nothing
 * while the task runs, so a double click does it once.
 * @param {HTMLElement} problem Where an error goes, in the dialog.
 * @param {() => Promise<unknown>} task
 */
export function submitter(problem, task) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await task();
      problem.closest('dialog')?.close();
    } catch (error) {
      problem.textContent = messageOf(error);
      isBusy = false;
    }
  };
}

/** A place for an error, which screen readers announce. */
export const problemText = () => h('p', { className: 'problem', role: 'alert' });

/**
 * A row of buttons. Each acts once on a double click, and after any field that was being typed in.
 * @param {Node[]} children
 */
export function actionRow(...children) {
  const row = h('div', { className: 'actions' }, ...children);
  for (const action of row.querySelectorAll('button')) {
    // A field that loses the focus applies its change, whose notes can move the button from under
    // the pointer. So the focus moves only once the click is complete.
    action.onmousedown = (event) => event.preventDefault();
    action.addEventListener('click', (event) => {
      const isSecondClick = event.detail > 1;
      if (isSecondClick) event.stopImmediatePropagation();
      else action.focus();
    }, { capture: true });
  }
  return row;
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} input
 */
export function labelled(label, input) {
  return h('label', { className: 'labelled' }, h('span', {}, label), input);
}

/**
 * A box for a wide table, which the keyboard can scroll.
 * @param {string} label
 * @param {Node[]} children
 */
export function scrollBox(label, ...children) {
  const properties = { className: 'numbers', role: 'group', 'aria-label': label, tabIndex: 0 };
  return h('div', properties, ...children);
}

/**
 * The number in a field, if it is not empty. It throws an error that is fit to show.
 * @param {HTMLInputElement} input
 */
export function readWholeNumber(input) {
  if (input.checkValidity()) return input.value ? input.valueAsNumber : undefined;
  const max = Number(input.max).toLocaleString('en');
  throw new Error(`The ${input.name} must be a whole number from ${input.min} to ${max}.`);
}

/**
 * A read-only field whose text is selected on focus, to be copied by hand.
 * @param {string} label
 * @param {string} value
 */
export function copyableField(label, value) {
  const field = h('textarea', { readOnly: true, rows: 3, value, 'aria-label': label });
  field.onfocus = () => field.select();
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
