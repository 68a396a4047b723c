// Keeps a stage running, and makes calls to its engine. A stage that loses its
// WebGL context or its pixel ratio is replaced by one at the same cycle.
import { byId, messageOf } from './dom.js';
import { taskQueue } from './tasks.js';
import { engineBytes } from './files.js';
import { Frame } from './frame.js';
import { insist, loading, say } from './notices.js';
import { contentsOf } from './storage.js';
import { accept, data, emit, play, presentSpec, state } from './store.js';

/** A context lost this often within a minute is given up for SVG. */
const MOST_LOSSES = 3;
const RESTARTED = new Error('The picture was restarted.');
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Undefined while the engine sleeps. @type {Promise<Frame> | undefined} */
let running;
/** The stage, once it shows the scene. @type {Frame | undefined} */
export let current;
/** @type {Scene} */
let home;
/** @type {number[]} */
let losses = [];
/** @type {Set<Job>} */
export const jobs = new Set();
let webgl = true;
export let onScreen = true;
let stoppedAt = '';

/**
 * Starts the first stage. A failure waits for Retry, so this never rejects.
 * @param {Scene} scene
 * @param {Scene} fallback Shown if the scene cannot be.
 */
export async function start(scene, fallback) {
  home = fallback;
  running = launch(scene);
  watchRatio();
  watchVisibility();
  await running;
}

/** The running stage, started again if it slept. */
export function wake() {
  if (!running) emit('wake');
  return (running ??= launch({ spec: presentSpec(), data }));
}

/** Removes the stage until the next call. */
export function suspend() {
  current?.close(RESTARTED);
  current = running = undefined;
}

/** Calls that must not wait for those before them. */
const URGENT = ['cancel', 'visible'];
/** Calls that can wait long for work, and that later ones need not wait for. */
const OPEN_ENDED = ['seek', 'step', 'readout', 'export'];

const queue = taskQueue();

/**
 * Runs a task once the calls before it have ended, and holds back later ones
 * meanwhile. So nothing overtakes an import, and the task sees their results.
 * @template T
 * @param {(call: typeof send) => Promise<T>} task It gets the function to make its calls with.
 */
export const inTurn = (task) => queue(() => task(send));

/**
 * Calls the engine, in turn. It rejects with a message that is fit to show.
 * @param {string} method
 * @param {Record<string, any>} [args]
 * @param {Cause} [cause]
 * @returns {Promise<any>}
 */
export async function call(method, args, cause) {
  if (URGENT.includes(method)) return send(method, args);
  if (!OPEN_ENDED.includes(method)) return queue(() => send(method, args, cause));
  const { reply } = await queue(() => ({ reply: send(method, args) }));
  return reply;
}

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
    const result = await ask(frame, method, args);
    if (result?.views) emit('changed', cause);
    if (result?.note && !result.reading) emit('note', result);
    return result;
  } catch (error) {
    if (error === RESTARTED) return send(method, args, cause);
    throw error;
  }
}

/**
 * Makes a call that may take long.
 * @param {string} method
 * @param {object} args
 * @param {Job} job
 */
export async function follow(method, args, job) {
  const cancel = () => act('cancel');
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
 * Calls the engine for a control that has no place of its own for an error.
 * @param {string} method
 * @param {object} [args]
 * @param {Cause} [cause]
 */
export const act = (method, args, cause) => call(method, args, cause).catch(report);

/** Shows why a call failed. @param {unknown} error */
export function report(error) {
  if (!wasCancelled(error)) say(messageOf(error));
}

/** Whether a call failed only because the user cancelled it. @param {unknown} error */
export const wasCancelled = (error) => messageOf(error) === 'cancelled';

/**
 * Calls one stage, and keeps the state that it returns.
 * @param {Frame} frame
 * @param {string} method
 * @param {Record<string, any>} args
 * @returns {Promise<any>}
 */
async function ask(frame, method, args) {
  const wasPlaying = state?.timeline?.playing;
  /** @type {Data | undefined} */
  const file = args.data && await args.data;
  const result = await (file ? callWithFile(frame, method, args, file) : frame.call(method, args));
  if (!result?.views) return result;
  const isPicture = method === 'load' && !result.reading;
  accept(result, isPicture ? undefined : file);
  const autoplays = result.timeline?.playing && !wasPlaying && ['open', 'set', 'edit', 'load'].includes(method);
  if (!autoplays || !stillness.matches || result.you) return result;
  // A frame may have passed before the pause arrives.
  const paused = await ask(frame, 'pause', {});
  if (paused.timeline?.cycle !== result.timeline.cycle) await ask(frame, 'seek', { cycle: result.timeline.cycle });
  return { ...state, note: result.note, reading: result.reading };
}

/**
 * Makes a call that reads a file, and tells the page how far that has got.
 * @param {Frame} frame
 * @param {string} method
 * @param {object} args
 * @param {Data} file
 */
async function callWithFile(frame, method, args, file) {
  const job = { progress: (/** @type {number} */ fraction) => emit('reading', fraction) };
  jobs.add(job);
  try {
    const blob = await contentsOf(file);
    const contents = blob && { id: file.id, name: file.name, bytes: new Uint8Array(await blob.arrayBuffer()) };
    return await frame.call(method, { ...args, data: contents });
  } finally {
    jobs.delete(job);
    emit('reading', null);
  }
}

/**
 * Makes a stage that shows the scene, asking the user to retry until it works.
 * @param {Scene} scene
 * @returns {Promise<Frame>}
 */
async function launch(scene) {
  /** @type {Frame | undefined} */
  let frame;
  let trouble = 'Infotrail could not be downloaded';
  try {
    const engine = await engineBytes(loading);
    trouble = 'Infotrail could not start';
    loading(1);
    const ratio = devicePixelRatio;
    const fresh = (frame = new Frame(engine, webgl, (type, value) => hear(fresh, type, value)));
    byId('surface').before(frame.element);
    await frame.started;
    await frame.call('visible', { on: onScreen });
    const misplaced = scene.query && await frame.call('specInQuery', { query: scene.query });
    if (misplaced) scene = { spec: [misplaced, location.hash.slice(1)].filter(Boolean).join('&') };
    try {
      await ask(frame, 'open', scene);
    } catch (error) {
      if (error === RESTARTED || scene === home) throw error;
      emit('badlink', { spec: scene.spec, message: messageOf(error) });
      // If the link stopped the engine, a new stage opens the default scene.
      await ask(frame, 'open', (scene = home)).catch(() => Promise.reject(RESTARTED));
    }
    if (ratio !== devicePixelRatio) throw RESTARTED;
    current = frame;
    void frame.call('visible', { on: onScreen }).catch(() => {});
    reveal(frame);
    emit('launched');
    return frame;
  } catch (error) {
    frame?.close(RESTARTED);
    if (error !== RESTARTED) await insist(`${trouble}: ${messageOf(error)}.`, 'Retry');
    return launch(scene);
  }
}

/** Swaps the poster for the stage, once that has had time to draw. @param {Frame} frame */
function reveal(frame) {
  loading(null);
  requestAnimationFrame(() => requestAnimationFrame(() => {
    if (frame !== current) return;
    frame.element.classList.add('drawn');
    document.getElementById('poster')?.remove();
  }));
}

/**
 * @param {Frame} frame
 * @param {string} type
 * @param {any} value
 */
function hear(frame, type, value) {
  if (type === 'state' && frame === current) accept(value);
  else if (type === 'tick' && frame === current) play(value);
  else if (type === 'progress') jobs.forEach((job) => job.progress?.(value));
  else if (type === 'lost') {
    losses = [...losses.filter((time) => time > Date.now() - 60000), Date.now()];
    webgl = losses.length < MOST_LOSSES;
    restart(frame);
  } else if (type === 'stopped') {
    const reason = new Error(`Infotrail's engine stopped: ${value}`);
    frame.close(reason);
    if (frame !== current) return;
    current = undefined;
    // A scene that stops the engine twice is left behind.
    const again = stoppedAt === state.spec;
    stoppedAt = state.spec;
    running = insist(`${reason.message}.`, 'Restart').then(() => launch(again ? home : { spec: stoppedAt, data }));
  }
}

/** @param {Frame} frame */
function restart(frame) {
  if (frame === current) {
    current = undefined;
    running = launch({ spec: presentSpec(), data });
  }
  frame.close(RESTARTED);
}

/** Ebiten reads the pixel ratio only once. */
function watchRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    if (current) restart(current);
    watchRatio();
  }, { once: true });
}

function watchVisibility() {
  const stage = byId('stage');
  let inView = true;
  const tell = () => {
    const now = inView && !document.hidden && stage.clientWidth > 0 && stage.clientHeight > 0;
    if (now !== onScreen && current) void act('visible', { on: now });
    onScreen = now;
  };
  new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    tell();
  }).observe(stage);
  new ResizeObserver(tell).observe(stage);
  document.addEventListener('visibilitychange', tell);
}
