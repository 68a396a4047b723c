// The buttons and the keys with which the user moves the agent `you`. The engine describes them.
import { button, byId, focusPicture, h } from './dom.js';
import { tryCall } from './engine.js';
import { state, watch } from './store.js';

/** @param {string} name */
const move = (name) => tryCall('move', { name });

/**
 * What a key does in the game that is on, if anything.
 * @param {string} key
 * @returns {(() => unknown) | undefined}
 */
export function moveCommand(key) {
  const { game } = state;
  if (game?.numbered?.isTyped && /^\d$/.test(key)) return () => startTyping(key);
  const found = game?.moves.find(({ keys }) => keys.includes(key));
  return found && (() => move(found.name));
}

/** @param {string} digit */
function startTyping(digit) {
  const field = /** @type {HTMLInputElement} */ (byId('machine'));
  field.focus({ preventScroll: true });
  field.value = digit;
}

/**
 * The field for a move's number, and its button. The number stays there, selected, so Enter
 * makes that move again and a digit starts another number.
 * @param {Move[]} moves
 * @param {{verb: string, noun: string}} words
 */
function typedMove(moves, { verb, noun }) {
  const names = moves.map(({ name }) => name);
  const field = h('input', {
    id: 'machine',
    type: 'text',
    inputMode: 'numeric',
    autocomplete: 'off',
    value: names[0],
    'aria-label': `${noun}, from ${names[0]} to ${names.at(-1)}`,
  });
  const submit = () => move(field.value.trim());
  field.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    field.select();
    void submit();
  };
  return [h('label', { htmlFor: field.id }, noun), field, button(verb, submit)];
}

/** @param {Game} game */
function controlsFor({ moves, numbered }) {
  if (!numbered) return moves.map(({ name, label }) => button(label, () => move(name)));
  if (numbered.isTyped) return typedMove(moves, numbered);
  const buttons = moves.map(({ name, label }) => {
    const properties = { className: 'machine', 'aria-label': `${numbered.noun} ${label}` };
    return button(label, () => move(name), properties);
  });
  return [h('span', { className: 'muted' }, numbered.verb), ...buttons];
}

export function connectMoves() {
  watch((s) => s.game, (game) => {
    const hadFocus = byId('moves').contains(document.activeElement);
    byId('moves').replaceChildren(...(game ? controlsFor(game) : []));
    if (hadFocus) focusPicture(); // The focused button is gone, as at the end of a game.
  });
}
