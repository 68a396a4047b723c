// Opens the parts of the page that load on first use: dialogs, the settings and the code editor.
import { byId, messageOf, openedDialog } from './dom.js';
import { showMessage } from './notices.js';

/** @type {Promise<unknown> | undefined} */
let stylesLoaded;
let isOpening = false;

/** Waits for the styles that those parts share. After a failure, the next call tries again. */
function loadStyles() {
  stylesLoaded ??= new Promise((resolve, reject) => {
    const template = /** @type {HTMLTemplateElement} */ (byId('panel-styles'));
    const link = /** @type {HTMLElement} */ (template.content.children[0].cloneNode());
    link.onload = resolve;
    link.onerror = () => {
      stylesLoaded = undefined;
      reject(new Error('its styles did not load'));
    };
    document.head.append(link);
  });
  return stylesLoaded;
}

/** Browsers do not ask twice for a module, and its version may have gone from the host. */
function offerReload() {
  showMessage(
    'That part of Infotrail could not be downloaded. '
      + 'The connection may be down, or the site may have been updated.',
    { actions: [{ label: 'Reload', run: () => location.reload() }] },
  );
}

/**
 * Loads a part and uses it, or says why it cannot.
 * @template T
 * @param {() => Promise<T>} load Imports its module.
 * @param {(module: T) => unknown} use
 */
export async function loadPart(load, use) {
  try {
    const loaded = await Promise.all([load(), loadStyles()]).catch(offerReload);
    if (loaded) await use(loaded[0]);
  } catch (error) {
    showMessage(messageOf(error));
  }
}

/**
 * Opens a part, unless another is on its way or a dialog is open.
 * @template T
 * @param {() => Promise<T>} load Imports its module.
 * @param {(module: T) => unknown} show Resolves once it is on screen.
 */
export async function openPart(load, show) {
  if (isOpening || openedDialog()) return;
  isOpening = true;
  await loadPart(load, show);
  isOpening = false;
}
