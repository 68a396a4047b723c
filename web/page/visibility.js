// Whether the picture can be seen, and at what pixel ratio.
import { byId } from './dom.js';
import { emit, state, watch } from './store.js';

/** False while the picture is scrolled away, has no size, or is in a hidden tab. */
export let isOnScreen = true;

/** @param {() => void} changed Called whenever `isOnScreen` changes. */
export function watchVisibility(changed) {
  const stage = byId('stage');
  let isInView = true;
  const check = () => {
    const hasSize = stage.clientWidth > 0 && stage.clientHeight > 0;
    const wasOnScreen = isOnScreen;
    isOnScreen = isInView && hasSize && !document.hidden;
    if (isOnScreen === wasOnScreen) return;
    changed();
    emit('visibility');
  };
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    check();
  }).observe(stage);
  new ResizeObserver(check).observe(stage);
  document.addEventListener('visibilitychange', check);
}

/**
 * Calls `restart` after a zoom, or a move to another screen. That would lose the results of long
 * work, so it waits until there are none. Meanwhile the browser scales the picture.
 * @param {() => void} restart
 */
export function watchPixelRatio(restart) {
  let isPostponed = false;
  onEachRatioChange(() => {
    if (state?.hasCostlyWork) isPostponed = true;
    if (!isPostponed) restart();
  });
  // Work that is cancelled waits, with what it has done so far.
  watch((s) => s.hasCostlyWork || Boolean(s.waiting), (hasResults) => {
    if (hasResults || !isPostponed) return;
    isPostponed = false;
    restart();
  });
}

/** @param {() => void} changed */
function onEachRatioChange(changed) {
  // A printer has a resolution of its own, which is no change of the screen's.
  const presentRatio = matchMedia(`print, (resolution: ${devicePixelRatio}dppx)`);
  presentRatio.addEventListener('change', () => {
    changed();
    onEachRatioChange(changed);
  }, { once: true });
}
