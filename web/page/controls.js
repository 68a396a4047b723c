// The native control for each type of key. The engine checks every value.
import { agentsControl } from './agents.js';
import { h, optionsOf, slide } from './dom.js';

/**
 * @callback Maker
 * @param {Key} key
 * @param {string} id For the element that the key's label names.
 * @param {(value: string) => Promise<void>} apply
 * @returns {Control}
 */

/** @type {Maker} */
function choice(key, id, apply) {
  const element = h('select', { id, onchange: () => apply(element.value) }, ...optionsOf(key.options));
  const other = h('option', { disabled: true });
  return {
    element,
    show(value) {
      other.remove();
      if (!key.options.some((option) => option.value === value)) element.append(Object.assign(other, { value, text: value || 'none' }));
      element.value = value;
    },
  };
}

/** @type {Maker} */
function flag(_, id, apply) {
  const element = h('input', { id, type: 'checkbox', onchange: () => apply(element.checked ? '1' : '0') });
  return { element, show: (value) => (element.checked = value === '1') };
}

/** @type {Maker} */
function set(key, id, apply) {
  const onchange = () => apply(boxes.filter((box) => box.checked).map((box) => box.value).join(',') || 'none');
  const boxes = key.options.map(({ value }) => h('input', { id: `${id}-${value}`, type: 'checkbox', value, onchange }));
  const labels = key.options.map(({ label, help }, i) => h('label', { className: 'tick', title: help ?? '' }, boxes[i], label));
  return {
    element: h('div', { id, className: 'ticks', role: 'group', 'aria-label': key.label }, ...labels),
    show: (value) => boxes.forEach((box) => (box.checked = value.split(',').includes(box.value))),
  };
}

/** Numbers are typed as text too, so that the engine reads them as the user wrote them. @type {Maker} */
function text(key, id, apply) {
  const element = key.type === 'table' ? h('textarea', { rows: 4 }) : h('input', { type: 'text' });
  let typing = false;
  Object.assign(element, {
    id,
    spellcheck: false,
    autocomplete: 'off',
    disabled: key.hidden,
    placeholder: key.hidden ? 'Hidden until the game is over' : '',
    oninput: () => (typing = true),
    onblur: () => (typing = false),
    onchange() {
      typing = false;
      void apply(element.value);
    },
  });
  return { element, show: (value) => typing || (element.value = value) };
}

/** @type {Maker} */
function slider(key, id, apply) {
  const step = key.step || (key.type === 'integer' ? 1 : 'any');
  const range = h('input', { id, type: 'range', min: key.min ?? 0, max: key.max ?? 1, step });
  const exact = text(key, `${id}-exact`, apply);
  exact.element.ariaLabel = `${key.label}, typed`;
  range.oninput = () => {
    slide(range, range.value);
    exact.show(range.value);
    void apply(range.value);
  };
  return {
    element: h('div', { className: 'slider' }, range, exact.element),
    show(value) {
      slide(range, value);
      exact.show(value);
    },
  };
}

/** @type {Partial<Record<Key['type'], Maker>>} */
const MAKERS = { choice, flag, set, agents: agentsControl };

/** @type {Maker} */
export const control = (key, ...rest) => (MAKERS[key.type] ?? (key.slider ? slider : text))(key, ...rest);
