// The native control for each type of key. The engine checks every value.
import { agentsControl } from './agents.js';
import { h, optionsOf, setSlider } from './dom.js';
import { connectTextField } from './text-field.js';

/**
 * @callback ControlMaker
 * @param {Key} key
 * @param {string} id For the element that the key's label names.
 * @param {(value: string) => unknown} apply Gets each value that the user gives.
 * @returns {Control}
 */

/** @type {ControlMaker} */
function menuControl(key, id, apply) {
  const menu = h('select', { id }, ...optionsOf(key.options));
  menu.onchange = () => apply(menu.value);
  // This stands for a value that is none of the options, such as the preset "Custom".
  const other = h('option', { disabled: true });
  return {
    element: menu,
    show(value) {
      other.remove();
      if (!key.options.some((option) => option.value === value)) {
        other.value = value;
        other.text = value || 'none';
        menu.append(other);
      }
      menu.value = value;
    },
  };
}

/** @type {ControlMaker} */
function flagControl(_, id, apply) {
  const box = h('input', { id, type: 'checkbox' });
  box.onchange = () => apply(box.checked ? '1' : '0');
  return {
    element: box,
    show(value) {
      box.checked = value === '1';
    },
  };
}

/** @type {ControlMaker} */
function setControl(key, id, apply) {
  const onchange = () => {
    const members = boxes.filter((box) => box.checked).map((box) => box.value);
    apply(members.join(',') || 'none');
  };
  const boxes = key.options.map(({ value }) =>
    h('input', { id: `${id}-${value}`, type: 'checkbox', value, onchange }));
  const labels = key.options.map(({ label, help = '' }, i) =>
    h('label', { className: 'tick', title: help }, boxes[i], label));
  const group = { id, className: 'ticks', role: 'group', 'aria-label': key.label };
  return {
    element: h('div', group, ...labels),
    show(value) {
      const members = value.split(',');
      for (const box of boxes) box.checked = members.includes(box.value);
    },
  };
}

/**
 * Numbers are typed as text too, so that the engine reads them as the user wrote them.
 * @type {ControlMaker}
 */
function textControl(key, id, apply) {
  const common = {
    id,
    spellcheck: false,
    autocomplete: 'off',
    disabled: key.hidden,
    placeholder: key.hidden ? 'Hidden until the game is over' : '',
  };
  const field = key.type === 'table'
    ? h('textarea', { ...common, rows: 4 })
    : h('input', { ...common, type: 'text' });
  return { element: field, show: connectTextField(field, apply) };
}

/** @type {ControlMaker} */
function sliderControl(key, id, apply) {
  const step = key.slider?.step || (key.type === 'integer' ? 1 : 'any');
  const range = h('input', { id, type: 'range', ...key.slider, step });
  const exact = textControl(key, `${id}-exact`, apply);
  exact.element.ariaLabel = `${key.label}, typed`;

  /** @param {string} value */
  const show = (value) => {
    setSlider(range, value);
    exact.show(value);
  };
  range.oninput = () => {
    show(range.value);
    apply(range.value);
  };
  return { element: h('div', { className: 'slider' }, range, exact.element), show };
}

/** @type {Partial<Record<Key['type'], ControlMaker>>} */
const MAKERS = { choice: menuControl, flag: flagControl, set: setControl, agents: agentsControl };

/** @type {ControlMaker} */
export function control(key, id, apply) {
  const make = MAKERS[key.type] ?? (key.slider ? sliderControl : textControl);
  return make(key, id, apply);
}
