// Opens the parts of the page that load on first use: the dialogs and the settings.
import { byId, messageOf } from './dom.js';
import { say } from './notices.js';

/** @type {Promise<unknown> | undefined} */
let styles;
let opening = false;

/** Waits for the styles that those parts share. */
const loadStyles = () => (styles ??= new Promise((resolve, reject) => {
  const link = /** @type {HTMLElement} */ (/** @type {HTMLTemplateElement} */ (byId('panel-styles')).content.children[0].cloneNode());
  link.onload = resolve;
  link.onerror = () => {
    styles = undefined;
    reject(new Error('panels.css could not be downloaded. Check the connection.'));
  };
  document.head.append(link);
}));

/**
 * Opens a part, unless another is on its way or a dialog is open.
 * @template T
 * @param {() => Promise<T>} load Imports its module.
 * @param {(module: T) => unknown} show Resolves once it is on screen.
 */
export async function openPart(load, show) {
  if (opening || document.querySelector('dialog[open]')) return;
  opening = true;
  try {
    const [module] = await Promise.all([load(), loadStyles()]);
    await show(module);
  } catch (error) {
    say(messageOf(error));
  }
  opening = false;
}
