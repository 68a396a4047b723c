// Lists of fields: the footer's bar and the settings form. A field is made anew only when more
// than its key's value changes, so that a drag or a half-typed value is not disturbed.
import { h, keepingFocus, refill } from './dom.js';
import { barField, settingsField } from './field.js';

/** How many groups of the settings start unfolded. */
const OPEN_GROUPS = 2;

/**
 * All that makes a key's field what it is.
 * @param {Key} key
 */
const shapeOf = (key) => JSON.stringify({ ...key, value: undefined, isDefault: undefined });

/**
 * Returns a function that brings a set of fields up to date, and gives their elements.
 * @param {string} prefix Starts each field's id.
 * @param {(key: Key, id: string) => import('./field.js').Field} makeField
 * @returns {(keys: Key[]) => HTMLElement[]}
 */
function fieldCache(prefix, makeField) {
  /** @type {Map<string, import('./field.js').Field>} */
  let byShape = new Map();
  return (keys) => {
    const previous = byShape;
    byShape = new Map();
    return keys.map((key) => {
      const shape = shapeOf(key);
      const field = previous.get(shape) ?? makeField(key, `${prefix}-${key.name}`);
      byShape.set(shape, field);
      field.show(key);
      return field.element;
    });
  };
}

/**
 * Returns a function that shows keys side by side.
 * @param {HTMLElement} container
 * @returns {(keys: Key[]) => void}
 */
export function fieldBar(container) {
  const elementsOf = fieldCache(container.id, barField);
  return (keys) => refill(container, elementsOf(keys));
}

/**
 * Returns a function that shows keys in groups that fold.
 * @param {HTMLElement} container
 * @returns {(keys: Key[]) => void}
 */
export function fieldForm(container) {
  const elementsOf = fieldCache(container.id, settingsField);
  /** @type {Map<string, HTMLDetailsElement>} */
  const groups = new Map();
  /**
   * The page unfolds a group only once, and leaves it to the user after that.
   * @type {Set<string>}
   */
  const unfolded = new Set();

  /**
   * @param {string} name
   * @param {number} position
   * @param {HTMLElement[]} fields
   */
  function group(name, position, fields) {
    const details = groups.get(name) ?? h('details', {}, h('summary', {}, name));
    groups.set(name, details);
    if (position < OPEN_GROUPS && !unfolded.has(name)) {
      unfolded.add(name);
      details.open = true;
    }
    refill(details, [details.children[0], ...fields]);
    return details;
  }

  return (keys) => keepingFocus(container, () => {
    const elements = elementsOf(keys);
    const names = [...new Set(keys.map((key) => key.group))];
    refill(container, names.map((name, position) =>
      group(name, position, elements.filter((_, i) => keys[i].group === name))));
  });
}
