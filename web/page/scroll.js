// Where the page has the browser's tab to itself, a picture that needs more height than its window
// grows and scrolls. In a frame, and while presenting, its panels take turns instead.
import { byId, isPresenting, isTopLevel } from './dom.js';
import { watch } from './store.js';

/** The room left beyond a handle that is scrolled into view, in CSS pixels. */
const MARGIN = 24;

const scroller = byId('scroller');

/** The height in which the picture scrolls, or 0 if it may not. */
export function scrollingHeight() {
  if (!isTopLevel || isPresenting()) return 0;
  // Above a phone's code editor the window is a strip, and the styles ask for a larger picture.
  const leastHeight = parseFloat(getComputedStyle(scroller).getPropertyValue('--least-height'));
  return Math.max(scroller.clientHeight, leastHeight || 0);
}

/** @param {() => void} changed Called whenever `scrollingHeight` changes. */
export function watchScrollingHeight(changed) {
  let last = scrollingHeight();
  const check = () => {
    if (scrollingHeight() === last) return;
    last = scrollingHeight();
    changed();
  };
  new ResizeObserver(check).observe(scroller);
  new MutationObserver(check).observe(document.body, { attributeFilter: ['class'] });
}

/**
 * Scrolls the picture just far enough to show a handle, or its top if it is too tall. The
 * browser's own scrollIntoView would also scroll a host page.
 * @param {HTMLElement} handle
 */
export function scrollToHandle(handle) {
  const bottom = handle.offsetTop + handle.offsetHeight;
  const topThatShowsBottom = Math.max(scroller.scrollTop, bottom + MARGIN - scroller.clientHeight);
  scroller.scrollTop = Math.min(topThatShowsBottom, handle.offsetTop - MARGIN);
}

/** A phone hides its scrollbar, so a shadow says that the picture goes on below. */
function showShadow() {
  const below = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  byId('window').classList.toggle('goes-on', below > 1);
}

export function connectScrolling() {
  watch((s) => s.minHeight, (height) => {
    byId('stage').style.minHeight = `${height}px`;
  });
  watch((s) => [s.view, s.lesson?.step], () => {
    scroller.scrollTop = 0;
  });
  scroller.addEventListener('scroll', showShadow);
  const resizes = new ResizeObserver(showShadow);
  resizes.observe(scroller);
  resizes.observe(byId('stage'));
}
