// Messages and the loading bar, laid over the picture so that it keeps its size.
import { button, byId, focusPicture } from './dom.js';
import { emit } from './store.js';

const box = byId('message');
const linkField = /** @type {HTMLInputElement} */ (byId('message-link'));
const buttons = byId('message-actions');
const dismissButton = byId('message-close');

/** Whether the page cannot go on until the message's button is pressed. */
let needsAnswer = false;

linkField.addEventListener('keydown', (event) => {
  if (event.key === 'Enter') buttons.querySelector('button')?.click();
});

/**
 * Shows a message in place of the last one.
 * @param {string} text
 * @param {object} [options]
 * @param {Action[]} [options.actions] Its buttons.
 * @param {string} [options.link] Shown in a field, to be corrected.
 * @param {() => void} [options.dismissed]
 * @param {'note' | 'error'} [options.kind]
 */
export function showMessage(text, { actions = [], link, dismissed, kind = 'error' } = {}) {
  if (needsAnswer) return;
  box.hidden = false;
  box.classList.toggle('calm', kind === 'note');
  byId('message-text').textContent = text;
  linkField.hidden = link === undefined;
  linkField.value = link ?? '';
  buttons.replaceChildren(...actions.map(actionButton));
  dismissButton.hidden = false;
  dismissButton.onclick = () => {
    hide();
    dismissed?.();
  };
  if (kind === 'error') emit('error', text);
}

/** @param {Action} action */
function actionButton({ label, run }) {
  return button(label, () => {
    needsAnswer = false;
    hide();
    run(linkField.value);
  });
}

function hide() {
  if (needsAnswer || box.hidden) return;
  if (box.contains(document.activeElement)) focusPicture();
  box.hidden = true;
}

/**
 * Removes the message if it is of one kind, unless it needs an answer.
 * @param {'note' | 'error'} kind
 */
export function hideMessage(kind) {
  const shownKind = box.classList.contains('calm') ? 'note' : 'error';
  if (shownKind === kind) hide();
}

/**
 * Shows a message that stays until its button is pressed, or loading goes on.
 * @param {string} text
 * @param {string} label
 * @returns {Promise<unknown>}
 */
export function requireAnswer(text, label) {
  showLoading(null);
  withdrawQuestion();
  return new Promise((resolve) => {
    showMessage(text, { actions: [{ label, run: resolve }] });
    dismissButton.hidden = true;
    needsAnswer = true;
  });
}

function withdrawQuestion() {
  if (!needsAnswer) return;
  needsAnswer = false;
  hide();
}

/** @param {number | null} fraction How much of the engine has arrived. Null hides the bar. */
export function showLoading(fraction) {
  const bar = /** @type {HTMLProgressElement} */ (byId('loaded'));
  byId('loading').hidden = fraction === null;
  if (fraction === null) return;
  withdrawQuestion();
  bar.value = fraction;
  bar.labels[0].textContent = fraction < 1 ? `Loading ${Math.floor(fraction * 100)}%` : 'Starting';
}
