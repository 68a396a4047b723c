// Labelled controls for a list of keys, applied live: the settings and the footer's bar.
import { control } from './controls.js';
import { button, h, messageOf, newest, refill } from './dom.js';
import { call } from './engine.js';
import { gestureOn } from './gesture.js';

/**
 * @typedef {object} Manner
 * @property {boolean} [compact] Only a label and a control, with no groups.
 * @property {(error: unknown) => void} [failed] Shows an error, in place of text beside the field.
 */

/**
 * @param {Key} key
 * @param {string} id
 * @param {Manner} manner
 */
function field(key, id, { compact = false, failed }) {
  const problem = h('p', { id: `${id}-problem`, className: 'problem', role: 'alert' });
  let busy = 0;
  /** The key's value when a typed one was refused. The typed one stays until that changes. @type {string | undefined} */
  let refusedAt;

  /** @param {string} message */
  const report = (message) => {
    problem.textContent = message;
    if (message) problem.scrollIntoView({ block: 'nearest' });
    labelled.ariaInvalid = message ? 'true' : null;
    refusedAt = message ? key.value : undefined;
  };
  const send = newest((/** @type {{value: string, gesture: string}} */ { value, gesture }) =>
    call('edit', { name: key.name, value }, { gesture }).then(() => report(''), failed ?? ((error) => report(messageOf(error)))));

  /** @param {string} value */
  const apply = async (value) => {
    busy++;
    await send({ value, gesture: gestureOn(key.name) });
    // The footer's keys come with the state. The form's are fetched after it, so wait for those.
    if (!compact) key = (await call('form')).find((/** @type {Key} */ k) => k.name === key.name) ?? key;
    busy--;
    show(key);
  };

  const input = control(key, id, apply);
  const labelled = input.element.querySelector(`[id="${id}"]`) ?? input.element;
  const reset = button('Reset', async () => {
    await apply('');
    if (labelled instanceof HTMLElement) labelled.focus();
  }, { className: 'link', 'aria-label': `Reset ${key.label}` });

  /** @param {Key} now */
  function show(now) {
    key = now;
    if (refusedAt !== undefined && refusedAt !== now.value) report('');
    reset.hidden = now.isDefault && refusedAt === undefined;
    const keepsTyped = refusedAt !== undefined && !['choice', 'flag', 'set'].includes(now.type);
    if (!busy && !keepsTyped) input.show(now.value);
  }

  const label = key.type === 'set' || key.type === 'agents' ? h('span', { className: 'label' }, key.label) : h('label', { htmlFor: id }, key.label);
  const element = h('div', { className: `field ${key.type}` }, label, input.element);
  if (compact) element.title = key.help;
  else {
    element.append(reset, problem, h('small', { id: `${id}-help` }, key.help));
    labelled.setAttribute('aria-describedby', `${id}-problem ${id}-help`);
  }
  return { element, show };
}

/**
 * Returns a function that shows keys in a container. Controls are rebuilt only
 * when the keys themselves change, so a drag or a half-typed value is not disturbed.
 * @param {HTMLElement} container
 * @param {Manner} [manner]
 * @returns {(keys: Key[]) => void}
 */
export function fieldList(container, manner = {}) {
  /** @type {Map<string, ReturnType<typeof field>>} */
  let fields = new Map();
  /** The groups that the user has opened or closed. @type {Map<string, boolean>} */
  const opened = new Map();
  /** @param {Key} key */
  const shape = (key) => JSON.stringify({ ...key, value: 0, isDefault: 0 });

  /** @param {Key[]} keys @param {HTMLElement[]} elements */
  const grouped = (keys, elements) => [...new Set(keys.map((key) => key.group))].map((group, n) => {
    const details = h('details', { open: opened.get(group) ?? n < 2 }, h('summary', {}, group), ...elements.filter((_, i) => keys[i].group === group));
    details.ontoggle = () => opened.set(group, details.open);
    return details;
  });

  return (keys) => {
    const shapes = keys.map(shape);
    const same = shapes.join() === [...fields.keys()].join();
    const list = keys.map((key, i) => fields.get(shapes[i]) ?? field(key, `${container.id}-${key.name}`, manner));
    list.forEach(({ show }, i) => show(keys[i]));
    if (same) return;
    fields = new Map(list.map((made, i) => [shapes[i], made]));
    const elements = list.map((made) => made.element);
    refill(container, () => (manner.compact ? elements : grouped(keys, elements)));
  };
}
