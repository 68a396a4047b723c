// What the shell knows of the scene, and who wants to hear of changes.
import { withKeys, withoutKeys } from './link.js';

/** How often `state` catches up with a playing scene, in milliseconds. */
const CATCH_UP_INTERVAL = 500;

/**
 * The engine's rules and limits. They are here before the first state.
 * @type {Rules}
 */
export let rules;

/**
 * What the engine last said of the scene. It is undefined until the first scene is open.
 * @type {State}
 */
export let state;

/**
 * The imported file, which the link cannot hold.
 * @type {Data | undefined}
 */
export let data;

/** The cycle on screen, which runs ahead of `state` while playing. */
export let cycle = 0;

let caughtUpAt = 0;

/** @type {(() => void)[]} */
const watchers = [];

/** @type {Partial<Record<ShellEvent, ((value: any) => void)[]>>} */
const listeners = {};

/**
 * Calls `render` now, if there is a scene, and whenever the selected part of the state changes.
 * @template T
 * @param {(state: State) => T} select
 * @param {(part: T) => unknown} render
 */
export function watch(select, render) {
  /** @type {string | undefined} */
  let lastJSON = '';
  const check = () => {
    const part = select(state);
    const json = JSON.stringify(part);
    if (json === lastJSON) return;
    lastJSON = json;
    render(part);
  };
  watchers.push(check);
  if (state) check();
}

/**
 * @param {ShellEvent} type
 * @param {(value: any) => void} listener
 */
export function on(type, listener) {
  listeners[type] ??= [];
  listeners[type].push(listener);
}

/**
 * @param {ShellEvent} type
 * @param {unknown} [value]
 */
export function emit(type, value) {
  for (const listener of listeners[type] ?? []) listener(value);
}

/** @param {Rules} given */
export function setRules(given) {
  rules = given;
}

/**
 * Takes the engine's new state.
 * @param {State} next
 * @param {Data} [file] The file that led to it, if any.
 */
export function setState(next, file = data) {
  state = next;
  data = next.data ? file : undefined;
  for (const check of watchers) check();
  if (next.timeline) setCycle(next.timeline.cycle);
}

/**
 * Takes the cycle that a playing scene has reached. The engine sends no state while it plays, so
 * now and then the shell writes that cycle into `state` itself.
 * @param {number} reached
 */
export function setPlayingCycle(reached) {
  setCycle(reached);
  if (!state.timeline?.playing || performance.now() - caughtUpAt < CATCH_UP_INTERVAL) return;
  caughtUpAt = performance.now();
  setState({ ...state, spec: presentSpec(), timeline: { ...state.timeline, cycle } });
}

/** @param {number} next */
function setCycle(next) {
  if (next === cycle) return;
  cycle = next;
  emit('tick', next);
}

/**
 * A spec without its clock: the keys for the cycle on show, and for whether it plays.
 * @param {string} spec
 */
export function withoutClock(spec) {
  return withoutKeys(spec, [rules.keyNames.cycle, rules.keyNames.play]);
}

/** The spec at the cycle on screen. */
export function presentSpec() {
  if (!state.timeline?.playing) return state.spec;
  return withKeys(state.spec, { [rules.keyNames.cycle]: cycle });
}
