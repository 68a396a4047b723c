// One call to one stage: any file goes with it, and any state in its answer goes to the store.
import { prefersReducedMotion } from './dom.js';
import { contentsOf } from './storage.js';
import { emit, setState, state } from './store.js';

/** @typedef {import('./frame.js').Frame} Frame */

/** Calls that may start the scene playing although the user did not press Play. */
const MAY_AUTOPLAY = ['open', 'set', 'edit', 'load', 'setLearner', 'allowCode'];

/**
 * The long calls that are under way. Each hears the progress that the engine reports.
 * @type {Set<Job>}
 */
export const jobs = new Set();

/**
 * Whether an answer is the state, as it is after any change of the scene.
 * @param {any} answer
 */
export const isState = (answer) => answer?.spec !== undefined;

/**
 * @param {Frame} frame
 * @param {string} method
 * @param {Record<string, any>} args Its `data` is a file, or a promise of one.
 * @returns {Promise<any>}
 */
export async function exchange(frame, method, args) {
  const wasPlaying = state?.timeline?.playing;
  /** @type {Data | undefined} */
  const file = args.data && await args.data;
  const answer = await (file ? callWithFile(frame, method, args, file) : frame.call(method, args));
  if (!isState(answer)) return answer;

  // Only a table has a `reading` of its columns. Any other file that loads is an exported
  // picture or a learner, which goes into the spec and is not itself the scene's data.
  const isInSpec = method === 'load' && !answer.reading;
  setState(answer, isInSpec ? undefined : file);

  // For a user who prefers reduced motion, a scene that has begun to play by itself is paused.
  const autoplays = answer.timeline?.playing && !wasPlaying && MAY_AUTOPLAY.includes(method);
  if (!autoplays || answer.you || !prefersReducedMotion()) return answer;
  await pauseAt(frame, answer.timeline.cycle);
  return { ...state, note: answer.note, reading: answer.reading };
}

/**
 * @param {Frame} frame
 * @param {number} cycle
 */
async function pauseAt(frame, cycle) {
  const paused = await exchange(frame, 'pause', {});
  // A frame may have been played before the pause arrived.
  if (paused.timeline?.cycle !== cycle) await exchange(frame, 'seek', { cycle });
}

/**
 * Makes a call that reads a file, and tells the page how far that has got.
 * @param {Frame} frame
 * @param {string} method
 * @param {object} args
 * @param {Data} file
 */
async function callWithFile(frame, method, args, file) {
  /** @type {Job} */
  const job = { progress: (fraction) => emit('reading', fraction) };
  jobs.add(job);
  try {
    const blob = await contentsOf(file);
    const bytes = blob && new Uint8Array(await blob.arrayBuffer());
    return await frame.call(method, { ...args, data: { id: file.id, name: file.name, bytes } });
  } finally {
    jobs.delete(job);
    emit('reading', null);
  }
}
