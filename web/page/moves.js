// The buttons and the keys with which the user moves the agent `you`. The engine names the moves:
// with words in a row of cells, and with the machines' numbers in a bandit.
import { button, byId, focusPicture, h } from './dom.js';
import { tryCall } from './engine.js';
import { state, watch } from './store.js';

/**
 * The name of the move that each key makes. Any other digit makes the move of its own name.
 * @type {Record<string, string | undefined>}
 */
const MOVE_OF_KEY = {
  ArrowLeft: 'left',
  ArrowDown: 'stay',
  ' ': 'stay',
  ArrowRight: 'right',
  0: '10',
};

/** Each button has a digit key. With more moves than there are digits, a move is typed instead. */
const MOST_BUTTONS = 10;

/** @param {string} name */
const move = (name) => tryCall('move', { name });

/** @param {string} text */
const isNumber = (text) => /^\d+$/.test(text);

/**
 * What a key does in the game that is on, if anything.
 * @param {string} key
 * @returns {(() => unknown) | undefined}
 */
export function moveCommand(key) {
  if (state.moves.length > MOST_BUTTONS) return isNumber(key) ? () => startTyping(key) : undefined;
  const name = MOVE_OF_KEY[key] ?? key;
  return state.moves.includes(name) ? () => move(name) : undefined;
}

/** @param {string} digit */
function startTyping(digit) {
  const field = /** @type {HTMLInputElement} */ (byId('machine'));
  field.focus({ preventScroll: true });
  field.value = digit;
}

/**
 * The field for a machine's number, and its button. The number stays there, selected, so Enter
 * pulls that machine again and a digit starts another number.
 * @param {string[]} names
 */
function typedMove(names) {
  const field = h('input', {
    id: 'machine',
    type: 'text',
    inputMode: 'numeric',
    autocomplete: 'off',
    value: names[0],
    'aria-label': `Machine, from ${names[0]} to ${names.at(-1)}`,
  });
  const pull = () => move(field.value.trim());
  field.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    field.select();
    void pull();
  };
  return [h('label', { htmlFor: field.id }, 'Machine'), field, button('Pull', pull)];
}

/** @param {string} name */
function machineButton(name) {
  return button(name, () => move(name), { className: 'machine', 'aria-label': `Machine ${name}` });
}

/**
 * The button has the arrow of its key, if that points sideways.
 * @param {string} name
 */
function wordButton(name) {
  let label = name.charAt(0).toUpperCase() + name.slice(1);
  if (name === MOVE_OF_KEY.ArrowLeft) label = `← ${label}`;
  if (name === MOVE_OF_KEY.ArrowRight) label = `${label} →`;
  return button(label, () => move(name));
}

/** @param {string[]} names */
function controlsFor(names) {
  if (names.length > MOST_BUTTONS) return typedMove(names);
  if (!names.some(isNumber)) return names.map(wordButton);
  return [h('span', { className: 'muted' }, 'Pull'), ...names.map(machineButton)];
}

export function connectMoves() {
  watch((s) => s.moves, (names) => {
    const hadFocus = byId('moves').contains(document.activeElement);
    byId('moves').replaceChildren(...controlsFor(names));
    if (hadFocus) focusPicture(); // The focused button is gone, as at the end of a game.
  });
}
