// The page's keys. They act only while the picture, or nothing, has the focus.
import { byId } from './dom.js';
import { act } from './engine.js';
import { togglePlay } from './footer.js';
import { present, showHelp } from './header.js';
import { emit, state } from './store.js';

/** Each key and what it does, for the help dialog. */
export const KEYS = [
  ['Space', 'Play or pause'],
  ['← →', 'One cycle back or on; 100 with Shift'],
  ['Home, End', 'The start or the end of the run'],
  ['N', 'A new run'],
  ['← ↓ →', 'When you are the agent: left, stay, right'],
  ['Tab', 'The next control, or the next thing in the picture'],
  ['Arrows', 'Drag the focused point (ten steps with Shift), or go to the next cell or mark'],
  ['Enter', 'Edit or press the focused thing'],
  ['Ctrl or ⌘ Z', 'Undo; with Shift, redo'],
  ['F', 'Present, full screen'],
  ['?', 'This help'],
  ['Esc', 'Close a dialog or the settings, or stop presenting'],
];

/** @type {Record<string, number | undefined>} */
const MOVES = { ArrowLeft: 0, ArrowDown: 1, ' ': 1, ArrowRight: 2 };

/**
 * What a key does in the present scene, if anything.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function command({ key, shiftKey, target }) {
  const inPicture = byId('surface').contains(/** @type {Node} */ (target));
  const action = state.you ? MOVES[key] : undefined;
  if (action !== undefined && key !== ' ' && target instanceof Element && target.matches('footer button')) {
    return () => {
      byId('surface').focus({ preventScroll: true }); // or Space would press that button
      return act('move', { action });
    };
  }
  if (!inPicture && target !== document.body) return undefined;
  if (action !== undefined) return () => act('move', { action });

  const by = shiftKey ? 100 : 1;
  const { timeline } = state;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = {
    ...(timeline && {
      ' ': togglePlay,
      arrowleft: () => act('step', { by: -by }),
      arrowright: () => act('step', { by }),
      home: () => act('seek', { cycle: 0 }),
      end: () => act('seek', { cycle: timeline.cycles }),
    }),
    // Letters need the focus on the picture, so that speech input cannot set them off.
    ...(inPicture && { f: () => present(), '?': showHelp }),
    ...(inPicture && timeline && !state.data && { n: () => act('newRun') }),
  };
  return commands[key.toLowerCase()];
}

/**
 * Sliders and closed menus would take Page Up and Page Down for themselves, but
 * those are a presenter's. For that moment a menu is disabled, and a slider is a
 * button, since even a disabled one keeps the host from scrolling.
 * @param {KeyboardEvent} event
 */
function passOn({ key, target }) {
  emit('pagekey', key);
  if (target instanceof HTMLInputElement && target.type === 'range') {
    target.type = 'button';
    setTimeout(() => (target.type = 'range'));
  } else if (target instanceof HTMLSelectElement) {
    target.disabled = true;
    setTimeout(() => {
      target.disabled = false;
      if (document.hasFocus()) target.focus({ preventScroll: true });
    });
  }
}

export function connectKeys() {
  // A clicked button gives up the focus, so that Space plays or stays, and does not press it again.
  addEventListener('click', ({ detail, target }) => {
    const clicked = detail > 0 && target instanceof Element && target.closest('footer button, #views button, #history button');
    if (clicked instanceof HTMLElement) clicked.blur();
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'PageUp' || event.key === 'PageDown') return passOn(event);
    if (!state || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) return present(false);
    const run = command(event);
    if (!run) return;
    event.preventDefault();
    run();
  });
}
