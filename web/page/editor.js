// The small form that edits one thing in the picture, next to it.
import { labelled, openDialog, submitter } from './dialog.js';
import { button, h } from './dom.js';
import { call } from './engine.js';

/** The room left between the form, its handle and the window's edge, in CSS pixels. */
const GAP = 8;

/**
 * @param {string} id An `edit` handle.
 * @param {HTMLElement} anchor Its element.
 */
export async function edit(id, anchor) {
  /** @type {{title: string, fields: {label: string, value: string, multiline: boolean}[]}} */
  const { title, fields } = await call('fields', { id });
  const inputs = fields.map(({ value, multiline }) => (multiline ? h('textarea', { value, rows: 5 }) : h('input', { type: 'text', value })));
  const problem = h('p', { className: 'problem', role: 'alert' });
  const commit = submitter(problem, () => call('commit', { id, values: inputs.map((input) => input.value) }));

  const dialog = openDialog(title, 'editor', ...fields.map(({ label }, i) => labelled(label, inputs[i])), problem,
    h('div', { className: 'actions' }, button('Apply', commit, { className: 'primary' }), button('Cancel', () => dialog.close())));
  dialog.addEventListener('outside', commit);
  dialog.onkeydown = (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    void commit();
  };

  const place = () => {
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const [width, height] = [dialog.offsetWidth, dialog.offsetHeight];
    const y = bottom + height + 2 * GAP < innerHeight ? bottom + GAP : top - height - GAP;
    dialog.style.margin = `${Math.max(GAP, y)}px 0 0 ${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  };
  place();
  new ResizeObserver(place).observe(dialog);
  inputs[0]?.focus();
  inputs[0]?.select();
}
