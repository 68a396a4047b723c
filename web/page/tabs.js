// The tabs. Each returns to the scene that the user last had in its view.
import { button, byId, refill } from './dom.js';
import { inTurn, report } from './engine.js';
import { lastOwnStep, sceneOfStep } from './history.js';
import { state, watch, without } from './store.js';

/** Keys that belong to the page, and so stay as they are from tab to tab. */
const PAGE_KEYS = ['theme', 'controls', 'units'];

/**
 * Opens an earlier scene as a new step, in the page as it now looks. The scene
 * is chosen once the calls before have ended, so an import under way counts.
 * @param {() => Scene | undefined} choose
 */
export const revisit = (choose) => inTurn(async (send) => {
  const scene = choose();
  if (!scene) return;
  const kept = state.spec.split('&').filter((pair) => PAGE_KEYS.includes(pair.split('=')[0]));
  await send('open', { ...sceneOfStep(scene), spec: [without(scene.spec, ...PAGE_KEYS), ...kept].join('&') });
}).catch(report);

/** @param {string} view */
const switchTo = (view) => revisit(() => (view === state.view ? undefined : lastOwnStep(view) ?? { spec: `view=${view}` }));

export function connectTabs() {
  watch(({ views, view }) => ({ views, view }), ({ views, view }) => refill(byId('views'), views.map(({ name, label }) =>
    button(label, () => switchTo(name), { id: `view-${name}`, 'aria-current': name === view }))));
}
