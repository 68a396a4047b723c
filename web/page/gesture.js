// Tells which input belongs together: one drag or one held key is one step of the history, and a
// double click does not act on what its first click uncovered.
import { openedDialog } from './dom.js';

/** A second click belongs to a double click within these milliseconds and CSS pixels. */
const DOUBLE_CLICK_TIME = 500;
const DOUBLE_CLICK_DISTANCE = 5;

const CLICK_EVENTS = /** @type {const} */ (['pointerdown', 'mousedown', 'pointerup', 'click']);

let gestureCount = 0;

/**
 * Names the drag or the key press that is under way.
 * @param {string} control What it works on.
 */
export const gestureOn = (control) => `${control} ${gestureCount}`;

function countGestures() {
  let isKeyHeld = false;
  addEventListener('pointerdown', () => {
    gestureCount++;
  }, { capture: true });
  addEventListener('keydown', (event) => {
    isKeyHeld = true;
    if (!event.repeat) gestureCount++;
  }, { capture: true });
  addEventListener('keyup', () => {
    isKeyHeld = false;
  }, { capture: true });
  // A screen reader moves a slider with neither a pointer nor a key.
  addEventListener('change', () => {
    if (!isKeyHeld) gestureCount++;
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDoubleClick(first, second) {
  const time = second.timeStamp - first.timeStamp;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return time < DOUBLE_CLICK_TIME && distance < DOUBLE_CLICK_DISTANCE;
}

/**
 * Whether a control has gone, or now lies under a dialog.
 * @param {Element} control
 */
function isOutOfReach(control) {
  const dialog = openedDialog();
  const isCovered = dialog !== null && !dialog.contains(control);
  return isCovered || control.getClientRects().length === 0;
}

/** Drops the second click of a double click, if the first one's control is no longer there. */
function dropStrayClicks() {
  /** @type {{click: MouseEvent, control: Element} | undefined} */
  let last;
  let isStray = false;

  /** @param {MouseEvent} event */
  function filter(event) {
    const isClick = event.type === 'click';
    // A click's `detail` counts the clicks in a row, and is 0 if no pointer made it.
    const isByKeyboard = isClick && event.detail === 0;
    if (isByKeyboard) return;
    if (event.type === 'pointerdown' && last) {
      isStray = isDoubleClick(last.click, event) && isOutOfReach(last.control);
    }
    // The browser's own count also covers a slow double click, but pointer events do not have it.
    const isCountedStray = event.detail > 1 && last !== undefined && isOutOfReach(last.control);
    if (isStray || isCountedStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (isClick && last) last.click = event; // A third click is then stray too.
    } else if (isClick && event.target instanceof Element) {
      last = { click: event, control: event.target.closest('button') ?? event.target };
    }
  }
  for (const type of CLICK_EVENTS) addEventListener(type, filter, { capture: true });
}

export function connectGestures() {
  dropStrayClicks();
  countGestures();
}
