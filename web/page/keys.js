// The page's keys. They act only while the picture, or nothing, has the focus.
import { byId, focusPicture, isPresenting, openedDialog } from './dom.js';
import { tryCall } from './engine.js';
import { togglePlay } from './footer.js';
import { setPresenting, showHelp } from './header.js';
import { moveCommand } from './moves.js';
import { emit, state } from './store.js';

/** @typedef {(() => unknown) | undefined} Command */

/** How many cycles an arrow key moves with Shift. */
const LARGE_STEP = 100;

/** These give up the focus after a click, so that Space does not press them again. */
const BUTTONS_THAT_BLUR = 'footer button, #views button, #history button';

/**
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function playbackCommand({ key, shiftKey }) {
  const { timeline } = state;
  if (!timeline) return undefined;
  const step = shiftKey ? LARGE_STEP : 1;
  switch (key) {
    case ' ': return togglePlay;
    case 'ArrowLeft': return () => tryCall('step', { by: -step });
    case 'ArrowRight': return () => tryCall('step', { by: step });
    case 'Home': return () => tryCall('seek', { cycle: 0 });
    case 'End': return () => tryCall('seek', { cycle: timeline.cycles });
    default: return undefined;
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function letterCommand({ key }) {
  switch (key.toLowerCase()) {
    case 'f': return () => setPresenting(!isPresenting());
    case '?': return showHelp;
    case 'n': return state.canRerun ? () => tryCall('newRun') : undefined;
    default: return undefined;
  }
}

/**
 * What a key does where it was pressed, if anything.
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function commandFor(event) {
  const { target } = event;
  if (!(target instanceof Element)) return undefined;
  if (byId('surface').contains(target)) {
    return moveCommand(event.key) ?? playbackCommand(event) ?? letterCommand(event);
  }
  // Letters need the focus on the picture, so that speech input cannot set them off.
  if (target === document.body) return moveCommand(event.key) ?? playbackCommand(event);

  // A game's keys also work on the footer's buttons.
  const command = moveCommand(event.key);
  if (!command || event.key === ' ' || !target.matches('footer button')) return undefined;
  return () => {
    focusPicture(); // Otherwise the next Space would press the button.
    command();
  };
}

/**
 * Chromium scrolls a focused input into view when its type changes, which would undo the host's
 * scrolling. So the input gives up the focus meanwhile.
 * @param {HTMLInputElement} input
 * @param {string} type
 */
function changeType(input, type) {
  const hadFocus = document.hasFocus() && document.activeElement === input;
  input.blur();
  input.type = type;
  if (hadFocus) input.focus({ preventScroll: true });
}

/**
 * Leaves Page Up and Page Down to the host page, where they turn a presenter's slides. A focused
 * menu or slider would take them, so for this one event a menu is disabled and a slider is made a
 * button. A slider that was only disabled would still keep the host from scrolling.
 * @param {KeyboardEvent} event
 */
function passToHost({ key, target }) {
  emit('pagekey', key);
  if (target instanceof HTMLInputElement && target.type === 'range') {
    changeType(target, 'button');
    setTimeout(() => changeType(target, 'range'));
  } else if (target instanceof HTMLSelectElement) {
    target.disabled = true;
    setTimeout(() => {
      target.disabled = false;
      if (document.hasFocus()) target.focus({ preventScroll: true });
    });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === 'PageUp' || event.key === 'PageDown') {
    passToHost(event);
    return;
  }
  if (!state || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === 'Escape' && !openedDialog()) setPresenting(false);
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}

/** @param {MouseEvent} event */
function onClick({ detail, target }) {
  const isByPointer = detail > 0;
  if (!isByPointer || !(target instanceof Element)) return;
  const clicked = target.closest(BUTTONS_THAT_BLUR);
  if (clicked instanceof HTMLElement) clicked.blur();
}

export function connectKeys() {
  addEventListener('click', onClick);
  addEventListener('keydown', onKey);
}
