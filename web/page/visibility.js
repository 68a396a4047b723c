// Whether the picture can be seen, and at what pixel ratio.
import { byId } from './dom.js';
import { emit } from './store.js';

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

/** @param {() => void} changed Called after a zoom, or a move to another screen. */
export function watchPixelRatio(changed) {
  // A printer has a resolution of its own, which is no change of the screen's.
  const presentRatio = matchMedia(`print, (resolution: ${devicePixelRatio}dppx)`);
  presentRatio.addEventListener('change', () => {
    changed();
    watchPixelRatio(changed);
  }, { once: true });
}
