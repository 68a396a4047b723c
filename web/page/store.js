// What the shell knows of the scene, and who wants to hear of changes.

/** @type {State} */
export let state;

/** The imported file that the link cannot hold. @type {Data | undefined} */
export let data;

/** The cycle on screen, which runs ahead of `state` while playing. */
export let cycle = 0;

/** @type {(() => void)[]} */
const watchers = [];

/** @type {Record<string, ((value: any) => void)[]>} */
const listeners = {};

/**
 * Calls `render` now, if there is a scene, and whenever the selected part of the state changes.
 * @template T
 * @param {(state: State) => T} select
 * @param {(part: T) => unknown} render
 */
export function watch(select, render) {
  /** @type {string | undefined} */
  let seen = '';
  const check = () => {
    const part = select(state);
    const text = JSON.stringify(part);
    if (text === seen) return;
    seen = text;
    render(part);
  };
  watchers.push(check);
  if (state) check();
}

/**
 * Takes the engine's new state.
 * @param {State} next
 * @param {Data} [file] The file that led to it, if any.
 */
export function accept(next, file = data) {
  state = next;
  data = next.data ? file : undefined;
  for (const check of watchers) check();
  if (next.timeline) tick(next.timeline.cycle);
}

/** When `state` last caught up with a playing scene. */
let caughtUp = 0;

/** Takes the cycle that a playing scene has reached. The state follows twice a second. @param {number} now */
export function play(now) {
  tick(now);
  if (!state.timeline?.playing || performance.now() - caughtUp < 500) return;
  caughtUp = performance.now();
  accept({ ...state, spec: presentSpec(), timeline: { ...state.timeline, cycle } });
}

/** @param {number} now */
function tick(now) {
  if (now === cycle) return;
  cycle = now;
  emit('tick', now);
}

/**
 * `calling` comes before a call to the engine, and `changed` and any `note` after
 * one that gives a state. `step` is a move in the history. `reading` has the
 * fraction of a file that has been read, and null at its end.
 * @typedef {'launched' | 'calling' | 'changed' | 'note' | 'step' | 'reading' | 'tick' | 'badlink' | 'error' | 'pagekey' | 'wake'} Happening
 */

/**
 * @param {Happening} type
 * @param {(value: any) => void} listener
 */
export function on(type, listener) {
  (listeners[type] ??= []).push(listener);
}

/**
 * @param {Happening} type
 * @param {unknown} [value]
 */
export function emit(type, value) {
  for (const listener of listeners[type] ?? []) listener(value);
}

/**
 * A spec without some of its keys.
 * @param {string} spec
 * @param {string[]} names
 */
export const without = (spec, ...names) => spec.split('&').filter((pair) => !names.includes(pair.split('=')[0])).join('&');

/** The part of a spec that stays the same while playing. @param {string} spec */
export const withoutClock = (spec) => without(spec, 'at', 'play');

/** @param {State} s */
export const settled = (s) => withoutClock(s.spec);

/** The spec at the cycle on screen. */
export const presentSpec = () => (state.timeline?.playing ? `${without(state.spec, 'at')}&at=${cycle}` : state.spec);
