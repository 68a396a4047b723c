// The one history of scenes. Undo, Redo, the browser's Back and Forward, the tabs and the lesson
// all read it. Each change of the scene is a step, except playing, pausing and seeking.
import { inTurn } from './engine.js';
import { onlyKeys } from './link.js';
import { data, emit, on, presentSpec, rules, state, withoutClock } from './store.js';

/** How many steps are kept, and characters in their specs. Each tab's last step is kept besides. */
const MAX_STEPS = 1000;
const MAX_CHARACTERS = 2 ** 20;

/**
 * Oldest first.
 * @type {Step[]}
 */
let steps = [];
/** Where the scene on screen is among them. */
let index = -1;
/**
 * The drag, or the held key, that made the present step.
 * @type {string | undefined}
 */
let lastGesture;

/**
 * The step on screen. There is none until the first scene is open.
 * @returns {Step | undefined}
 */
export const presentStep = () => steps[index];

/**
 * The step some way from the present one.
 * @param {number} offset
 * @returns {Step | undefined}
 */
export const stepAt = (offset) => steps[index + offset];

/** @param {unknown} id */
export const stepWithId = (id) => steps.find((step) => step.id === id);

/**
 * The latest step, up to the present one, that is not the lesson's.
 * @param {string} [view] Only a step of this view will do.
 */
export function lastOwnStep(view) {
  const past = steps.slice(0, index + 1);
  return past.findLast((step) => !step.inLesson && (!view || step.view === view));
}

/** The user's learners as a spec's key, from the latest scene in which they could play. */
export function latestLearners() {
  const step = steps.slice(0, index + 1).findLast(({ takesLearners }) => takesLearners);
  return onlyKeys(step?.spec ?? '', [rules.keyNames.learners]);
}

/** @param {Step} step */
function isOnScreen(step) {
  return step.data?.id === data?.id && withoutClock(step.spec) === withoutClock(state.spec);
}

/**
 * The present step, brought to the cycle on screen so that a return finds it there. There is none
 * between a change of the scene and the recording of its step.
 */
export function stepOnScreen() {
  const step = presentStep();
  if (!step || !state || !isOnScreen(step)) return undefined;
  step.spec = presentSpec();
  return step;
}

/**
 * Records the scene that a call has led to, as a new step unless one of the steps already holds it.
 * @param {Cause} cause
 */
function record({ gesture, step: returnedTo, isLink }) {
  const step = presentStep();
  const { spec, view, takesLearners } = state;
  const scene = { spec, data, view, takesLearners, inLesson: Boolean(state.lesson) };
  if (returnedTo) {
    index = steps.indexOf(returnedTo);
  } else if (step && !isLink && isOnScreen(step)) {
    return; // Only the clock has changed.
  } else if (step && gesture && gesture === lastGesture) {
    Object.assign(step, scene); // The same drag goes on.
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
  const ownSteps = list.filter((step) => !step.inLesson);
  const lastOfView = new Map(ownSteps.map((step) => [step.view, step]));
  let charactersFromHere = list.reduce((sum, step) => sum + step.spec.length, 0);
  return list.filter((step, i) => {
    const fits = list.length - i <= MAX_STEPS && charactersFromHere <= MAX_CHARACTERS;
    charactersFromHere -= step.spec.length;
    return fits || step === lastOfView.get(step.view);
  });
}

/**
 * What the engine's `open` takes to show a scene with its own file, and never the one on show.
 * @param {Scene} scene
 */
export const exactly = (scene) => ({ spec: scene.spec, data: scene.data, dropData: true });

/**
 * Returns to a step. It is chosen once the calls before have ended, so quick presses add up.
 * @param {() => Step | undefined} choose
 */
export const returnTo = (choose) => inTurn(async (send) => {
  const step = choose();
  if (!step) return;
  document.querySelector('dialog')?.close(); // It is about the scene that is being left.
  await send('open', exactly(step), { step });
});

/**
 * The history, to be kept over a reload.
 * @returns {SavedHistory}
 */
export function snapshot() {
  stepOnScreen();
  return { steps, index };
}

/**
 * Takes up the history from before a reload.
 * @param {SavedHistory} saved
 */
export function restoreHistory(saved) {
  steps = saved.steps;
  index = saved.index;
}

export function connectHistory() {
  on('calling', stepOnScreen); // This saves the cycle in the step, before the scene changes.
  on('launched', () => record({}));
  on('changed', record);
}
