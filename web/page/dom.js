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

/**
 * An element of index.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [properties]
 */
export function button(label, onclick, properties) {
  return h('button', { onclick, ...properties }, label);
}

/**
 * The elements of a menu's options.
 * @param {Key['options']} options
 */
export function optionsOf(options) {
  return options.map(({ value, label, help = '' }) => h('option', { value, title: help }, label));
}

/**
 * Sets a slider's value and the length of its filled track.
 * @param {HTMLInputElement} slider
 * @param {string | number} value
 */
export function setSlider(slider, value) {
  slider.value = String(value);
  const min = Number(slider.min);
  const range = Number(slider.max) - min;
  const filled = range > 0 ? (slider.valueAsNumber - min) / range : 0;
  slider.style.setProperty('--filled', String(filled));
}

/**
 * Sets an element's text if it differs. A screen reader would read the same words out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Changes an element's contents. If that removes the focused element, the focus goes to the new
 * one with the same id.
 * @param {Element} parent
 * @param {() => void} change
 */
export function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const id = parent.contains(focused) ? focused?.id : undefined;
  change();
  if (id && document.activeElement !== focused) {
    document.getElementById(id)?.focus({ preventScroll: true });
  }
}

/**
 * Gives an element these children. Those that it has already stay in the document, since taking
 * one out would end a drag or commit half-typed text.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  keepingFocus(parent, () => {
    for (const old of [...parent.children]) {
      if (!children.includes(old)) old.remove();
    }
    children.forEach((child, i) => {
      const present = parent.children.item(i);
      if (present !== child) parent.insertBefore(child, present);
    });
  });
}

/**
 * Wraps a button's handler so that a double click counts once.
 * @param {() => unknown} act
 * @returns {(event: MouseEvent) => void}
 */
export function firstClick(act) {
  return (event) => {
    if (event.detail <= 1) act();
  };
}

/** Whether this page has the browser's tab to itself. */
export const isTopLevel = parent === window;

export const isPresenting = () => document.body.classList.contains('presenting');

/** The dialog that is open, if any. */
export const openedDialog = () => document.querySelector('dialog[open]');

/** Gives the keyboard to the picture. */
export const focusPicture = () => byId('surface').focus({ preventScroll: true });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
