// The header's buttons, which open the rest of the page.
import { byId, firstClick, focusPicture, isPresenting } from './dom.js';
import { openPart } from './parts.js';
import { placeUndo } from './undo.js';

/**
 * A click handler for a part of the page that loads on first use.
 * @param {() => Promise<{show(): unknown}>} load
 */
const opener = (load) => () => openPart(load, (part) => part.show());

export const showHelp = opener(() => import('./help.js'));

/**
 * Gives the picture the whole screen or, where that is not allowed, the whole frame.
 * @param {boolean} on
 */
export function setPresenting(on) {
  if (on === isPresenting()) return;
  document.body.classList.toggle('presenting', on);
  byId('leave').hidden = !on;
  placeUndo();
  focusPicture();
  if (on && document.fullscreenEnabled) {
    document.documentElement.requestFullscreen().catch(() => {});
  }
  if (!on && document.fullscreenElement) void document.exitFullscreen();
}

export function connectHeader() {
  const toggleSettings = () => openPart(() => import('./settings.js'), (part) => part.toggle());
  byId('open-settings').onclick = firstClick(toggleSettings);
  byId('open-embed').onclick = opener(() => import('./embed.js'));
  byId('open-export').onclick = opener(() => import('./export.js'));
  byId('open-help').onclick = showHelp;
  byId('present').onclick = () => setPresenting(true);
  byId('leave').onclick = () => setPresenting(false);
  document.addEventListener('fullscreenchange', () => {
    setPresenting(Boolean(document.fullscreenElement));
  });
}
