// Calls to the engine, as the rest of the page makes them: in turn, and again after a restart.
import { messageOf } from './dom.js';
import { exchange, isState, jobs } from './exchange.js';
import { showMessage } from './notices.js';
import { RESTARTED, wake } from './runner.js';
import { emit } from './store.js';
import { taskQueue } from './tasks.js';

/** Calls that must not wait for those before them. */
const URGENT = ['cancel'];
/** Calls that can wait long for work, and that later ones need not wait for. */
const OPEN_ENDED = ['seek', 'step', 'readout', 'export'];

const enqueue = taskQueue();

/**
 * Calls the engine now, and tells the page of any change.
 * @param {string} method
 * @param {Record<string, any>} [args]
 * @param {Cause} [cause]
 * @returns {Promise<any>}
 */
async function send(method, args = {}, cause = {}) {
  try {
    const frame = await wake();
    emit('calling');
    const answer = await exchange(frame, method, args);
    if (isState(answer)) emit('changed', cause);
    // The note on an import has buttons of its own, so imports.js shows it.
    if (answer?.note && !answer.reading) emit('note', answer);
    return answer;
  } catch (error) {
    if (error === RESTARTED) return send(method, args, cause);
    throw error;
  }
}

/**
 * Runs a task once the calls before it have ended, and holds back later ones meanwhile. So
 * nothing overtakes an import, and the task sees the results of the calls before it.
 * @template T
 * @param {(call: typeof send) => Promise<T>} task It gets the function to make its calls with.
 */
export const inTurn = (task) => enqueue(() => task(send));

/**
 * Calls the engine, in turn. It rejects with a message that is fit to show.
 * @param {string} method
 * @param {Record<string, any>} [args]
 * @param {Cause} [cause]
 * @returns {Promise<any>}
 */
export async function call(method, args, cause) {
  if (URGENT.includes(method)) return send(method, args);
  if (!OPEN_ENDED.includes(method)) return enqueue(() => send(method, args, cause));
  // The promise is wrapped in an object, so that the queue does not wait for it.
  const { answer } = await enqueue(() => ({ answer: send(method, args) }));
  return answer;
}

/**
 * Calls the engine for a control that has no place of its own for an error.
 * @param {string} method
 * @param {object} [args]
 * @param {Cause} [cause]
 */
export const tryCall = (method, args, cause) => call(method, args, cause).catch(showError);

/**
 * Makes a call that may take long, which the user can follow and cancel.
 * @param {string} method
 * @param {object} args
 * @param {Job} job
 */
export async function callAsJob(method, args, job) {
  const cancel = () => tryCall('cancel');
  job.signal?.throwIfAborted();
  job.signal?.addEventListener('abort', cancel);
  jobs.add(job);
  try {
    return await call(method, args);
  } finally {
    jobs.delete(job);
    job.signal?.removeEventListener('abort', cancel);
  }
}

/**
 * Whether a call failed only because the user cancelled it.
 * @param {unknown} error
 */
export const wasCancelled = (error) => error instanceof Error && error.name === 'AbortError';

/**
 * Shows why a call failed.
 * @param {unknown} error
 */
export function showError(error) {
  if (!wasCancelled(error)) showMessage(messageOf(error));
}
