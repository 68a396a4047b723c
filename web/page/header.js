// The header: a tab for each view, and the buttons that open the rest.
import { button, byId, messageOf, refill, styled } from './dom.js';
import { act } from './engine.js';
import { say } from './notices.js';
import { data, state, watch, without } from './store.js';

/** Keys that belong to the page, and so stay as they are from tab to tab. */
const PAGE_KEYS = ['theme', 'controls', 'units'];

/** Each view's scene when it was last left. @type {Map<string, Scene>} */
const left = new Map();

/** @param {string} view */
function switchTo(view) {
  if (view === state.view) return;
  left.set(state.view, { spec: without(state.spec, 'lesson', ...PAGE_KEYS), data });
  const last = left.get(view) ?? { spec: `view=${view}` };
  const kept = state.spec.split('&').filter((pair) => PAGE_KEYS.includes(pair.split('=')[0]));
  void act('open', { spec: [last.spec, ...kept].join('&'), data: last.data });
}

/**
 * A click handler for a part of the page that loads on first use.
 * @param {() => Promise<{show(): unknown}>} load
 */
const opener = (load) => () => styled(load()).then((part) => part.show()).catch((error) => say(messageOf(error)));

export const showHelp = opener(() => import('./help.js'));

/**
 * Gives the picture the whole screen or, where that is not allowed, the whole frame.
 * @param {boolean} on
 */
export function present(on = !document.body.classList.contains('presenting')) {
  if (on === document.body.classList.contains('presenting')) return;
  document.body.classList.toggle('presenting', on);
  byId('leave').hidden = !on;
  byId('surface').focus({ preventScroll: true });
  if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  if (!on && document.fullscreenElement) void document.exitFullscreen();
}

export function connectHeader() {
  watch(({ views, view }) => ({ views, view }), ({ views, view }) => refill(byId('views'), () => views.map(({ name, label }) =>
    button(label, () => switchTo(name), { id: `view-${name}`, 'aria-current': name === view }))));
  byId('open-settings').onclick = opener(() => import('./settings.js'));
  byId('open-embed').onclick = opener(() => import('./embed.js'));
  byId('open-export').onclick = opener(() => import('./export.js'));
  byId('open-help').onclick = showHelp;
  byId('present').onclick = () => present(true);
  byId('leave').onclick = () => present(false);
  document.addEventListener('fullscreenchange', () => present(Boolean(document.fullscreenElement)));
}
