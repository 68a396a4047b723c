// One key's labelled control, whose changes go straight to the engine.
import { control } from './controls.js';
import { button, h, messageOf, setText } from './dom.js';
import { call, inTurn, showError } from './engine.js';
import { gestureOn } from './gesture.js';
import { latestOnly } from './tasks.js';

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {(key: Key) => void} show Shows the key as the engine now has it.
 */

/** @typedef {{value: string, gesture: string}} Edit */

/** The types of key whose values are picked. The rest are typed. */
const PICKED = ['choice', 'flag', 'set'];

/**
 * A control under its label. While an edit is on its way, the control keeps what the user gave it.
 * @param {Key} key
 * @param {string} id
 * @param {(edit: Edit) => Promise<unknown>} sendEdit It handles its own errors.
 * @param {() => void} answered Called when the last edit has had its answer.
 */
function liveControl(key, id, sendEdit, answered) {
  const sendLatest = latestOnly(sendEdit);
  let unanswered = 0;

  /** @param {string} value */
  async function apply(value) {
    unanswered++;
    await sendLatest({ value, gesture: gestureOn(key.name) });
    unanswered--;
    if (unanswered === 0) answered();
  }

  const input = control(key, id, apply);
  const isGroup = key.type === 'set' || key.type === 'agents';
  const label = isGroup
    ? h('span', { className: 'label' }, key.label)
    : h('label', { htmlFor: id }, key.label);
  return {
    element: h('div', { className: `field ${key.type}` }, label, input.element),
    apply,
    /** @param {string} value */
    show(value) {
      if (unanswered === 0) input.show(value);
    },
  };
}

/**
 * A field of the footer's bar. A refusal goes to the page's message.
 * @param {Key} key
 * @param {string} id
 * @returns {Field}
 */
export function barField(key, id) {
  /** @param {Edit} edit */
  const sendEdit = ({ value, gesture }) =>
    call('edit', { name: key.name, value }, { gesture }).catch(showError);
  const input = liveControl(key, id, sendEdit, () => show(key));
  input.element.title = key.help;

  /** @param {Key} latest */
  function show(latest) {
    key = latest;
    input.show(key.value);
  }
  return { element: input.element, show };
}

/**
 * A field of the settings, with Reset, help, and a place for a refusal. Refused text stays in it,
 * beside the reason, until the key's value changes.
 * @param {Key} key
 * @param {string} id
 * @returns {Field}
 */
export function settingsField(key, id) {
  /**
   * Why the last edit was refused, and the value that the key kept.
   * @type {{message: string, keptValue: string} | undefined}
   */
  let refusal;

  /**
   * Edits the key and reads it back in one turn, so that no other change can come between.
   * @param {Edit} edit
   */
  const sendEdit = ({ value, gesture }) => inTurn(async (send) => {
    const edited = send('edit', { name: key.name, value }, { gesture });
    const message = await edited.then(() => '', messageOf);
    /** @type {Key[]} */
    const keys = await send('form');
    key = keys.find(({ name }) => name === key.name) ?? key;
    refusal = message ? { message, keptValue: key.value } : undefined;
  }).catch(showError);

  const input = liveControl(key, id, sendEdit, () => {
    show(key);
    if (refusal) problem.scrollIntoView({ block: 'nearest' });
  });
  const focusable = /** @type {HTMLElement} */ (input.element.querySelector(`[id="${id}"]`));
  const problem = h('p', { id: `${id}-problem`, className: 'problem', role: 'alert' });
  const help = h('small', { id: `${id}-help` }, key.help);
  focusable.setAttribute('aria-describedby', `${problem.id} ${help.id}`);

  const reset = async () => {
    await input.apply('');
    focusable.focus();
  };
  const resetButton = button('Reset', reset, {
    className: 'link',
    'aria-label': `Reset ${key.label}`,
  });
  input.element.append(resetButton, problem, help);

  /** @param {Key} latest */
  function show(latest) {
    key = latest;
    if (refusal?.keptValue !== key.value) refusal = undefined;
    setText(problem, refusal?.message ?? '');
    focusable.ariaInvalid = refusal ? 'true' : null;
    resetButton.hidden = key.isDefault && !refusal;
    if (!refusal || PICKED.includes(key.type)) input.show(key.value);
  }
  return { element: input.element, show };
}
