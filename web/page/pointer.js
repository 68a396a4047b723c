// Passes the pointer to the engine. Nothing here cancels an event, so the wheel and a swipe still
// scroll the picture, or the host page.
import { byId } from './dom.js';
import { tryCall } from './engine.js';
import { gestureOn } from './gesture.js';
import { watch } from './store.js';
import { latestOnly } from './tasks.js';

const MAIN_BUTTON = 0;

/**
 * Where an event is in the stage's pixels, whatever transform lies on the page.
 * @param {MouseEvent} event
 */
export function positionInPicture({ clientX, clientY }) {
  const surface = byId('surface');
  const { left, top, width, height } = surface.getBoundingClientRect();
  return {
    x: ((clientX - left) * surface.offsetWidth) / width,
    y: ((clientY - top) * surface.offsetHeight) / height,
  };
}

export function connectPointer() {
  const surface = byId('surface');
  /**
   * The latest move, until it is sent. Moves that come faster than the answers are dropped.
   * @type {object | undefined}
   */
  let unsentMove;
  /** Names the press that a drag began with. */
  let gesture = '';

  async function sendMove() {
    const move = unsentMove;
    unsentMove = undefined;
    if (move) await tryCall('pointer', move, { gesture });
  }
  const sendMoveWhenFree = latestOnly(sendMove);

  /**
   * @param {'down' | 'up' | 'leave'} type
   * @param {PointerEvent} event
   */
  function send(type, event) {
    if (!event.isPrimary) return;
    void sendMove();
    if (type === 'down') gesture = gestureOn('picture');
    void tryCall('pointer', { type, ...positionInPicture(event) }, { gesture });
  }

  surface.onpointermove = (event) => {
    if (!event.isPrimary) return;
    unsentMove = { type: 'move', ...positionInPicture(event) };
    void sendMoveWhenFree(null);
  };
  surface.onpointerdown = (event) => {
    if (event.button !== MAIN_BUTTON) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    send('down', event);
  };
  surface.onpointerup = (event) => send('up', event);
  surface.onpointercancel = (event) => send('leave', event);
  // A lifted finger also leaves, but what it tapped should stay on show.
  surface.onpointerleave = (event) => {
    if (event.pointerType !== 'touch') send('leave', event);
  };
  watch((s) => s.cursor, (cursor) => {
    surface.style.cursor = cursor;
  });
}
