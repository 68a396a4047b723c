// The one history of scenes. Undo, Redo, the browser's Back and Forward, the
// tabs and the lesson all read it. A step is any change but the clock's.
import { inTurn } from './engine.js';
import { data, emit, on, presentSpec, state, withoutClock } from './store.js';

/** The most steps that are kept, beside the last one of each tab. */
const MOST_STEPS = 200;

/** Oldest first. @type {Step[]} */
let steps = [];
/** Where the scene on screen is among them. */
let index = -1;
/** The drag, or the held key, that made the present step. @type {string | undefined} */
let lastGesture;

/** The step on screen. There is none until the first scene is open. @returns {Step | undefined} */
export const presentStep = () => steps[index];

/** The step some way from the present one. @param {number} by @returns {Step | undefined} */
export const stepAt = (by) => steps[index + by];

/** @param {unknown} id */
export const stepWithId = (id) => steps.find((step) => step.id === id);

/**
 * The latest step, up to the present one, that is not the lesson's.
 * @param {string} [view] Only a step of this view will do.
 */
export const lastOwnStep = (view) => steps.slice(0, index + 1).findLast((step) => !step.inLesson && (!view || step.view === view));

/** @param {Step} step */
const isOnScreen = (step) => step.data?.id === data?.id && withoutClock(step.spec) === withoutClock(state.spec);

/** Brings the present step to the cycle on screen, so that a return finds it there. */
function noteClock() {
  const step = presentStep();
  if (step && isOnScreen(step)) step.spec = presentSpec();
}

/**
 * Takes in the scene that a call has led to.
 * @param {Cause} cause
 */
function record({ gesture, step: target, isLink }) {
  const step = presentStep();
  const scene = { spec: state.spec, data, view: state.view, inLesson: Boolean(state.lesson) };
  if (target) {
    index = steps.indexOf(target);
  } else if (step && !isLink && isOnScreen(step)) {
    return;
  } else if (step && gesture && gesture === lastGesture) {
    Object.assign(step, scene);
    return;
  } else {
    const id = Math.max(0, ...steps.map((other) => other.id)) + 1;
    steps = trimmed([...steps.slice(0, index + 1), { id, ...scene }], MOST_STEPS);
    index = steps.length - 1;
  }
  lastGesture = gesture;
  emit('step');
}

/**
 * The newest steps, and any older one that a tab would return to.
 * @param {Step[]} list
 * @param {number} most
 */
function trimmed(list, most) {
  /** @param {Step} step */
  const isTabs = (step) => step === list.findLast((other) => other.view === step.view && !other.inLesson);
  return list.filter((step, i) => i >= list.length - most || isTabs(step));
}

/**
 * Returns to a step. It is chosen once the calls before have ended, so quick presses add up.
 * @param {() => Step | undefined} choose
 */
export const returnTo = (choose) => inTurn(async (send) => {
  const step = choose();
  if (!step) return;
  document.querySelector('dialog')?.close(); // it is about the scene that is being left
  await send('open', { spec: step.spec, data: step.data }, { step });
});

/**
 * The steps to keep over a reload.
 * @param {boolean} few Only the present step and the tabs' own.
 */
export function stepsToSave(few) {
  noteClock();
  return few ? trimmed(steps.slice(0, index + 1), 1) : steps;
}

/**
 * Takes up the history that was saved before a reload.
 * @param {Step[]} saved
 * @param {Step} present One of them.
 */
export function resume(saved, present) {
  steps = saved;
  index = saved.indexOf(present);
}

export function keepHistory() {
  on('calling', noteClock);
  on('launched', () => record({}));
  on('changed', record);
}
