// The header's buttons, which open the rest of the page.
import { byId, firstClick } from './dom.js';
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
export function present(on = !document.body.classList.contains('presenting')) {
  if (on === document.body.classList.contains('presenting')) return;
  document.body.classList.toggle('presenting', on);
  byId('leave').hidden = !on;
  placeUndo();
  byId('surface').focus({ preventScroll: true });
  if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  if (!on && document.fullscreenElement) void document.exitFullscreen();
}

export function connectHeader() {
  byId('open-settings').onclick = firstClick(opener(() => import('./settings.js')));
  byId('open-embed').onclick = opener(() => import('./embed.js'));
  byId('open-export').onclick = opener(() => import('./export.js'));
  byId('open-help').onclick = showHelp;
  byId('present').onclick = () => present(true);
  byId('leave').onclick = () => present(false);
  document.addEventListener('fullscreenchange', () => present(Boolean(document.fullscreenElement)));
}
