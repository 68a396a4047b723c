// Small helpers for building the page. Strings always become text nodes.

/**
 * Makes an element. Names with a hyphen, and `role`, are attributes; the rest are properties.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name === 'role' || name.includes('-')) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/** @param {string} id An element of index.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [properties]
 */
export const button = (label, onclick, properties) => h('button', { onclick, ...properties }, label);

/** @param {Key['options']} options */
export const optionsOf = (options) => options.map(({ value, label, help }) => h('option', { value, title: help ?? '' }, label));

/**
 * Sets a slider's value and the length of its filled track.
 * @param {HTMLInputElement} slider
 * @param {string | number} value
 */
export function slide(slider, value) {
  slider.value = String(value);
  const min = Number(slider.min);
  slider.style.setProperty('--filled', String((slider.valueAsNumber - min) / (Number(slider.max) - min) || 0));
}

/**
 * Replaces an element's contents, and returns the focus to the new element with the same id.
 * @param {HTMLElement} parent
 * @param {() => Node[]} build
 */
export function refill(parent, build) {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : '';
  parent.replaceChildren(...build());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Wraps a task so that one call runs at a time, and only the newest waits its turn.
 * @template T
 * @param {(value: T) => Promise<unknown>} task It handles its own errors.
 * @returns {(value: T) => Promise<void>}
 */
export function newest(task) {
  /** @type {T[]} */
  let waiting = [];
  /** @type {Promise<void> | undefined} */
  let running;
  const drain = async () => {
    while (waiting.length) await task(waiting.splice(0)[0]);
    running = undefined;
  };
  return (value) => {
    waiting = [value];
    return (running ??= drain());
  };
}

/**
 * Returns a function that runs tasks one after another, in the order given.
 * @returns {<T>(task: () => T | Promise<T>) => Promise<T>}
 */
export function serial() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Wraps a toggle's handler so that a double click counts once.
 * @param {() => unknown} toggle
 * @returns {(event: MouseEvent) => unknown}
 */
export const firstClick = (toggle) => ({ detail }) => detail > 1 || toggle();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
