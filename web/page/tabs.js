// The tabs. Each returns to the scene that the user last had in its view.
import { button, byId, h } from './dom.js';
import { inTurn, showError } from './engine.js';
import { exactly, lastOwnStep, latestLearners } from './history.js';
import { onlyKeys, specOf, withoutKeys } from './link.js';
import { rules, state, watch } from './store.js';

/**
 * Opens an earlier scene as a new step, in the page as it now looks and with the user's learners.
 * The scene is chosen once the calls before have ended, so an import under way counts.
 * @param {() => Scene | undefined} choose
 */
export const revisit = (choose) => inTurn(async (send) => {
  const scene = choose();
  if (!scene) return;
  const ownKeys = withoutKeys(scene.spec, rules.pageKeys);
  const pageKeys = onlyKeys(state.spec, rules.pageKeys);
  const learners = state.takesLearners ? '' : latestLearners();
  await send('open', exactly({ ...scene, spec: [ownKeys, pageKeys, learners].join('&') }));
}).catch(showError);

/** @param {string} view */
const switchTo = (view) => revisit(() => {
  if (view === state.view) return undefined;
  return lastOwnStep(view) ?? { spec: specOf(rules.keyNames.view, view) };
});

/**
 * A tab that can be shortened to its first word.
 * @param {Rules['views'][number]} view
 */
function tabFor({ name, label }) {
  const [firstWord] = label.split(' ');
  const tab = button(firstWord, () => switchTo(name), { id: `view-${name}`, 'aria-label': label });
  tab.append(h('span', {}, label.slice(firstWord.length)));
  return tab;
}

/** If the tabs do not fit, takes away some padding, and then all but each one's first word. */
function fitTabs() {
  const bar = byId('views');
  bar.className = '';
  for (const squeeze of ['tight', 'short']) {
    if (bar.scrollWidth > bar.clientWidth) bar.classList.add(squeeze);
  }
}

export function connectTabs() {
  const bar = byId('views');
  watch(() => rules.views, (views) => bar.replaceChildren(...views.map(tabFor)));
  watch((s) => s.view, (view) => {
    for (const tab of bar.children) tab.ariaCurrent = String(tab.id === `view-${view}`);
  });

  watch((s) => [s.view, s.theme, s.controls], fitTabs);
  new ResizeObserver(fitTabs).observe(byId('header'));
  document.fonts.addEventListener('loadingdone', fitTabs);
}
