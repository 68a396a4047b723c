// Messages and the loading bar, laid over the picture so that it keeps its size.
import { button, byId } from './dom.js';
import { emit } from './store.js';

const box = byId('message');
const field = /** @type {HTMLInputElement} */ (byId('message-link'));
const buttons = byId('message-actions');
const close = byId('message-close');
let insisting = false;

/**
 * Shows a message in place of the last one.
 * @param {string} text
 * @param {object} [options]
 * @param {Action[]} [options.actions] Its buttons.
 * @param {string} [options.link] Shown in a field, to be corrected.
 * @param {() => void} [options.dismissed]
 * @param {boolean} [options.calm] It is a note, not an error.
 */
export function say(text, { actions = [], link, dismissed, calm = false } = {}) {
  if (insisting) return;
  box.hidden = close.hidden = false;
  box.classList.toggle('calm', calm);
  byId('message-text').textContent = text;
  Object.assign(field, { hidden: link === undefined, value: link ?? '' });
  buttons.replaceChildren(...actions.map(({ label, run }) => button(label, () => {
    insisting = false;
    hush();
    run(field.value);
  })));
  close.onclick = () => {
    hush();
    dismissed?.();
  };
  if (!calm) emit('error', text);
}

field.addEventListener('keydown', ({ key }) => key === 'Enter' && buttons.querySelector('button')?.click());

/** Removes the message, unless the page cannot go on without an answer to it. */
function hush() {
  if (insisting || box.hidden) return;
  if (box.contains(document.activeElement)) byId('surface').focus({ preventScroll: true });
  box.hidden = true;
}

/** Removes the message if it is of one kind. @param {'note' | 'error'} kind */
export function hushIf(kind) {
  if (box.classList.contains('calm') === (kind === 'note')) hush();
}

/**
 * Shows a message that stays until its button is pressed.
 * @param {string} text
 * @param {string} label
 * @returns {Promise<unknown>}
 */
export function insist(text, label) {
  loading(null);
  return new Promise((resolve) => {
    say(text, { actions: [{ label, run: resolve }] });
    insisting = close.hidden = true;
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
