// The buttons and the keys with which the user moves the agent `you`.
import { button, byId } from './dom.js';
import { tryCall } from './engine.js';
import { rules, watch } from './store.js';

/**
 * The name of the move that each key makes.
 * @type {Record<string, string | undefined>}
 */
export const MOVE_OF_KEY = {
  ArrowLeft: 'left',
  ArrowDown: 'stay',
  ' ': 'stay',
  ArrowRight: 'right',
};

/** @param {string} name */
export const move = (name) => tryCall('move', { name });

/**
 * A move's name, with the arrow of its key if that points sideways.
 * @param {string} name
 */
function labelOf(name) {
  const word = name.charAt(0).toUpperCase() + name.slice(1);
  if (name === MOVE_OF_KEY.ArrowLeft) return `← ${word}`;
  if (name === MOVE_OF_KEY.ArrowRight) return `${word} →`;
  return word;
}

export function connectMoves() {
  watch(() => rules.moves, (names) => {
    byId('moves').replaceChildren(...names.map((name) => button(labelOf(name), () => move(name))));
  });
}
