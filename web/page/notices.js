// Messages and the loading bar, laid over the picture so that it keeps its size.
import { byId } from './dom.js';
import { emit } from './store.js';

const box = byId('message');
const field = /** @type {HTMLInputElement} */ (byId('message-link'));
const action = byId('message-action');
const close = byId('message-close');
let insisting = false;

/**
 * Shows a message in place of the last one.
 * @param {string} text
 * @param {object} [options]
 * @param {string} [options.label] Of a button.
 * @param {(link: string) => void} [options.run] What the button does.
 * @param {string} [options.link] Shown in a field, to be corrected.
 * @param {() => void} [options.dismissed]
 * @param {boolean} [options.calm] It is a note, not an error.
 */
export function say(text, { label = '', run, link, dismissed, calm = false } = {}) {
  if (insisting) return;
  box.hidden = close.hidden = false;
  box.classList.toggle('calm', calm);
  byId('message-text').textContent = text;
  Object.assign(field, { hidden: link === undefined, value: link ?? '' });
  Object.assign(action, { hidden: !run, textContent: label });
  action.onclick = () => {
    hush();
    run?.(field.value);
  };
  close.onclick = () => {
    hush();
    dismissed?.();
  };
  if (!calm) emit('error', text);
}

field.addEventListener('keydown', ({ key }) => key === 'Enter' && action.click());

/** Removes the message, unless the page cannot go on without an answer to it. */
export function hush() {
  if (insisting || box.hidden) return;
  if (box.contains(document.activeElement)) byId('surface').focus({ preventScroll: true });
  box.hidden = true;
}

/**
 * Shows a message that stays until its button is pressed.
 * @param {string} text
 * @param {string} label
 * @returns {Promise<void>}
 */
export function insist(text, label) {
  loading(null);
  say(text, { label, run() {} });
  insisting = close.hidden = true;
  return new Promise((resolve) => {
    action.onclick = () => {
      insisting = false;
      hush();
      resolve();
    };
  });
}

/** @param {number | null} fraction How much of the engine has arrived. Null hides the bar. */
export function loading(fraction) {
  const bar = /** @type {HTMLProgressElement} */ (byId('loaded'));
  byId('loading').hidden = fraction === null;
  if (fraction === null) return;
  bar.value = fraction;
  bar.labels[0].textContent = fraction < 1 ? `Loading ${Math.floor(fraction * 100)}%` : 'Starting';
}
