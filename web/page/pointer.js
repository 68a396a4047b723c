// Passes the pointer to the engine. Nothing here cancels an event, so the wheel
// and a swipe still scroll the host page.
import { byId } from './dom.js';
import { latestOnly } from './tasks.js';
import { act } from './engine.js';
import { gestureOn } from './gesture.js';
import { watch } from './store.js';

/**
 * Where an event is in the stage's pixels, whatever transform lies on the page.
 * @param {MouseEvent} event
 */
export function inPicture({ clientX, clientY }) {
  const surface = byId('surface');
  const { left, top, width, height } = surface.getBoundingClientRect();
  return { x: ((clientX - left) * surface.offsetWidth) / width, y: ((clientY - top) * surface.offsetHeight) / height };
}

export function connectPointer() {
  const surface = byId('surface');
  /** The newest move that has not been sent. @type {object | undefined} */
  let unsent;

  /** The press that a drag began with. */
  let gesture = '';

  const flush = async () => {
    const move = unsent;
    unsent = undefined;
    if (move) await act('pointer', move, { gesture });
  };
  const flushInTurn = latestOnly(flush);

  /** @param {string} type @param {PointerEvent} event */
  const send = (type, event) => {
    if (!event.isPrimary) return;
    void flush();
    if (type === 'down') gesture = gestureOn('picture');
    void act('pointer', { type, ...inPicture(event) }, { gesture });
  };

  surface.onpointermove = (event) => {
    if (!event.isPrimary) return;
    unsent = { type: 'move', ...inPicture(event) };
    void flushInTurn(null);
  };
  surface.onpointerdown = (event) => {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    send('down', event);
  };
  surface.onpointerup = (event) => send('up', event);
  surface.onpointercancel = (event) => send('leave', event);
  // A lifted finger also leaves, but what it tapped should stay on show.
  surface.onpointerleave = (event) => {
    if (event.pointerType !== 'touch') send('leave', event);
  };
  watch((s) => s.cursor, (cursor) => (surface.style.cursor = cursor));
}
