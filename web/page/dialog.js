// The frame that every dialog shares. A sandbox forbids forms, so dialogs have none.
import { button, h } from './dom.js';

/**
 * Opens a modal dialog, which is removed when it closes.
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
  dialog.onmousedown = (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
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
