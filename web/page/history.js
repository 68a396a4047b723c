// The one history of scenes. Undo, Redo, the browser's Back and Forward, the
// tabs and the lesson all read it. A step is any change but the clock's.
import { inTurn } from './engine.js';
import { data, emit, on, presentSpec, state, withoutClock } from './store.js';

/** The most steps that are kept, and the most characters in their specs. Each tab's last step is kept besides. */
const [MOST_STEPS, MOST_CHARACTERS] = [1000, 2 ** 20];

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

/**
 * The present step, brought to the cycle on screen so that a return finds it there.
 * There is none between a change of the scene and the answer to the call that made it.
 */
export function stepOnScreen() {
  const step = presentStep();
  if (!step || !state || !isOnScreen(step)) return undefined;
  step.spec = presentSpec();
  return step;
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
    const id = (steps.at(-1)?.id ?? 0) + 1;
    steps = trimmed([...steps.slice(0, index + 1), { id, ...scene }]);
    index = steps.length - 1;
  }
  lastGesture = gesture;
  emit('step');
}

/**
 * The newest steps, and any older one that a tab would return to.
 * @param {Step[]} list
 */
function trimmed(list) {
  /** @param {Step} step */
  const isTabs = (step) => step === list.findLast((other) => other.view === step.view && !other.inLesson);
  let characters = list.reduce((sum, step) => sum + step.spec.length, 0);
  return list.filter((step, i) => {
    const fits = list.length - i <= MOST_STEPS && characters <= MOST_CHARACTERS;
    characters -= step.spec.length;
    return fits || isTabs(step);
  });
}

/** What the engine's `open` takes to show a step, and no other file. @param {Scene} step */
export const sceneOfStep = ({ spec, data: file }) => ({ spec, data: file ?? null });

/**
 * Returns to a step. It is chosen once the calls before have ended, so quick presses add up.
 * @param {() => Step | undefined} choose
 */
export const returnTo = (choose) => inTurn(async (send) => {
  const step = choose();
  if (!step) return;
  document.querySelector('dialog')?.close(); // it is about the scene that is being left
  await send('open', sceneOfStep(step), { step });
});

/** The history, to be kept over a reload. @returns {SavedHistory} */
export function snapshot() {
  stepOnScreen();
  return { steps, index };
}

/** Takes up the history from before a reload. @param {SavedHistory} saved */
export function resume(saved) {
  ({ steps, index } = saved);
}

export function keepHistory() {
  on('calling', stepOnScreen);
  on('launched', () => record({}));
  on('changed', record);
}
