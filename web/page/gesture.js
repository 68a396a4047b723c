// Tells which input belongs together: one drag or one held key is one step of
// the history, and a double click does not act on what its first click uncovered.

/** How soon and how near a second click is part of a double click: milliseconds, and CSS pixels. */
const [SOON, NEAR] = [500, 5];

let count = 0;

/**
 * Names the drag or the key press that is under way.
 * @param {string} control What it works on.
 */
export const gestureOn = (control) => `${control} ${count}`;

function countGestures() {
  let keyHeld = false;
  addEventListener('pointerdown', () => count++, true);
  addEventListener('keydown', ({ repeat }) => {
    keyHeld = true;
    if (!repeat) count++;
  }, true);
  addEventListener('keyup', () => (keyHeld = false), true);
  // A screen reader moves a slider with neither a pointer nor a key.
  addEventListener('change', () => keyHeld || count++);
}

function dropStrayClicks() {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @type {Element | undefined} */
  let firstControl;
  let stray = false;

  /** Whether the first click's control has gone, or now lies under a dialog. */
  const isUncovered = () => {
    const dialog = document.querySelector('dialog[open]');
    return !firstControl?.getClientRects().length || Boolean(dialog && !dialog.contains(firstControl));
  };

  /** @param {MouseEvent} event */
  const filter = (event) => {
    if (event.type === 'pointerdown') {
      const isSecond = first && event.timeStamp - first.timeStamp < SOON && Math.hypot(event.x - first.x, event.y - first.y) < NEAR;
      stray = Boolean(isSecond) && isUncovered();
    }
    const isByKey = event.type === 'click' && event.detail === 0;
    if (stray && !isByKey) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type === 'click') first = event; // so a third is stray too
    } else if (event.type === 'click' && !isByKey && event.target instanceof Element) {
      first = event;
      firstControl = event.target.closest('button') ?? event.target;
    }
  };
  for (const type of /** @type {const} */ (['pointerdown', 'mousedown', 'pointerup', 'click'])) addEventListener(type, filter, true);
}

export function connectGestures() {
  dropStrayClicks();
  countGestures();
}
