// The small form that edits one thing in the picture, next to it.
import { actionRow, labelled, openDialog, problemText, submitter } from './dialog.js';
import { button, h } from './dom.js';
import { call } from './engine.js';
import { scrollToHandle } from './scroll.js';

/** The room left between the form, its handle and the window's edge, in CSS pixels. */
const GAP = 8;

/** @typedef {{label: string, value: string, multiline: boolean}} FormField */

/** @param {FormField} field */
function inputFor({ value, multiline }) {
  return multiline ? h('textarea', { value, rows: 5 }) : h('input', { type: 'text', value });
}

/**
 * Puts a dialog under an element or, if it does not fit there, above it.
 * @param {HTMLElement} dialog
 * @param {HTMLElement} anchor
 */
function placeBeside(dialog, anchor) {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + dialog.offsetHeight + 2 * GAP < innerHeight;
  const x = Math.min(left, innerWidth - dialog.offsetWidth - GAP);
  const y = fitsBelow ? bottom + GAP : top - dialog.offsetHeight - GAP;
  dialog.style.margin = `${Math.max(GAP, y)}px 0 0 ${Math.max(GAP, x)}px`;
}

/**
 * Keeps a dialog at a handle while it is open. Either may change when the window does.
 * @param {HTMLElement} dialog
 * @param {HTMLElement} handle
 */
function keepBeside(dialog, handle) {
  const place = () => {
    if (!handle.isConnected) return;
    scrollToHandle(handle);
    placeBeside(dialog, handle);
  };
  const resizes = new ResizeObserver(place);
  resizes.observe(dialog);
  resizes.observe(document.body);
  const moves = new MutationObserver(place);
  moves.observe(handle, { attributeFilter: ['style'] });
  dialog.addEventListener('close', () => {
    resizes.disconnect();
    moves.disconnect();
  });
  place();
}

/**
 * @param {string} id An `edit` handle.
 * @param {HTMLElement} anchor Its element.
 */
export async function show(id, anchor) {
  /** @type {{title: string, fields: FormField[]}} */
  const { title, fields } = await call('fields', { id });
  const inputs = fields.map(inputFor);
  const problem = problemText();
  const commit = submitter(problem, () =>
    call('commit', { id, values: inputs.map((input) => input.value) }));

  const rows = fields.map(({ label }, i) => labelled(label, inputs[i]));
  const actions = actionRow(
    button('Apply', commit, { className: 'primary' }),
    button('Cancel', () => dialog.close()));
  const dialog = openDialog(title, 'editor', ...rows, problem, actions);
  dialog.addEventListener('outside', commit);
  dialog.onkeydown = (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    void commit();
  };

  keepBeside(dialog, anchor);
  inputs[0]?.focus();
  inputs[0]?.select();
}
