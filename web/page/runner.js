// Keeps a stage running. One that loses its WebGL context, or whose pixel ratio changes, is
// replaced by a new one at the same cycle.
import { allowedCode } from './consent.js';
import { byId, messageOf } from './dom.js';
import { exchange, jobs } from './exchange.js';
import { Frame } from './frame.js';
import { loadEngine, recover } from './loading.js';
import { claimContext } from './neighbours.js';
import { requireAnswer, showLoading, showMessage } from './notices.js';
import { scrollingHeight, watchScrollingHeight } from './scroll.js';
import { data, emit, presentSpec, setPlayingCycle, setRules, setState, state } from './store.js';
import { isOnScreen, watchPixelRatio, watchVisibility } from './visibility.js';

/** After this many lost contexts within this many milliseconds, the stage draws through SVG. */
const MAX_LOSSES = 3;
const LOSS_PERIOD = 60000;

/** The error of a call whose stage was replaced. Such a call can be made again. */
export const RESTARTED = new Error('The picture was restarted.');

/**
 * The stage, once it shows the scene.
 * @type {Frame | undefined}
 */
export let current;

/**
 * The stage that is running or starting. There is none while the engine sleeps.
 * @type {Promise<Frame> | undefined}
 */
let running;

/** @type {Scene} */
let fallbackScene;
/** @type {number[]} */
let lossTimes = [];
let useWebGL = true;
/** The spec that was on show when the engine last stopped. */
let stoppedSpec = '';

/**
 * Starts the first stage. A failure waits for Retry, so this never rejects.
 * @param {Scene} scene
 * @param {Scene} fallback Shown if the scene cannot be.
 */
export async function start(scene, fallback) {
  fallbackScene = fallback;
  // boot.js has told a browser that it cannot run the engine, so calls wait for ever.
  running = window.infotrailRefused ? new Promise(() => {}) : launch(scene);
  watchVisibility(sendVisibility);
  watchScrollingHeight(sendScrollingHeight);
  // Ebiten reads the pixel ratio only once.
  watchPixelRatio(() => {
    if (current) restart(current);
  });
  await running;
}

/** The running stage, started again if it slept. */
export function wake() {
  if (!running) emit('wake');
  running ??= launch({ spec: presentSpec(), data });
  return running;
}

/** Removes the stage until the next call. */
export function suspend() {
  current?.close(RESTARTED);
  current = undefined;
  running = undefined;
}

/** Tells the stage whether to draw. If it is replaced meanwhile, the next one is told again. */
export async function sendVisibility() {
  await current?.call('visible', { on: isOnScreen }).catch(() => {});
}

/** Tells the stage the height in which it scrolls. A new stage is told again. */
function sendScrollingHeight() {
  current?.call('scrollIn', { height: scrollingHeight() }).catch(() => {});
}

/**
 * @typedef {object} Attempt
 * @property {Scene} scene The scene to open. A bad link is replaced, for later tries too.
 * @property {string} [note] What the engine said on opening the page's first scene.
 */

/**
 * Makes a stage that shows the scene, asking the user to retry until it works.
 * @param {Scene} first
 * @returns {Promise<Frame>}
 */
async function launch(first) {
  const attempt = { scene: first };
  for (;;) {
    try {
      return await startStage(attempt);
    } catch (error) {
      if (error !== RESTARTED) await recover(error, !state);
    }
  }
}

/** @param {Attempt} attempt */
async function startStage(attempt) {
  const webgl = claimContext(useWebGL, lossTimes.length > 0);
  /** @type {Frame} */
  const frame = new Frame(loadEngine(), webgl, (type, value) => onMessage(frame, type, value));
  byId('surface').before(frame.element);
  try {
    await Promise.race([frame.engineSent, frame.started]);
    const ratio = devicePixelRatio;
    // The stage keeps these calls until its engine starts. It draws nothing yet: frames would hold
    // up the answers, and the controls that come with the scene may change the picture's size.
    await Promise.all([
      frame.started.then(setRules),
      frame.call('visible', { on: false }),
      frame.call('scrollIn', { height: scrollingHeight() }),
      frame.call('allowCode', { codes: allowedCode() }),
      openFirstScene(frame, attempt),
    ]);
    if (ratio !== devicePixelRatio) throw RESTARTED;
  } catch (error) {
    frame.close(RESTARTED);
    throw error;
  }
  current = frame;
  sendScrollingHeight();
  showLoading(null);
  emit('launched');
  void sendVisibility().then(() => reveal(frame));
  if (attempt.note) showMessage(attempt.note, { kind: 'note' });
  return frame;
}

/**
 * @param {Frame} frame
 * @param {Attempt} attempt
 */
async function openFirstScene(frame, attempt) {
  const { query } = attempt.scene;
  if (query) {
    const spec = await frame.call('specInAddress', { query, fragment: location.hash.slice(1) });
    if (spec) attempt.scene = { spec }; // The link has its spec after a ?, in place of the #.
  }
  try {
    const isFirst = !state;
    const { note } = await exchange(frame, 'open', attempt.scene);
    if (isFirst) attempt.note = note;
  } catch (error) {
    await frame.started; // If the engine never started, the link is not at fault.
    if (error === RESTARTED || attempt.scene === fallbackScene) throw error;
    emit('badlink', { spec: attempt.scene.spec, message: messageOf(error) });
    attempt.scene = fallbackScene;
    // If the link has stopped the engine, a new stage opens the fallback.
    await exchange(frame, 'open', fallbackScene).catch(() => Promise.reject(RESTARTED));
  }
}

/**
 * Swaps the poster for the stage, once that has had time to draw.
 * @param {Frame} frame
 */
function reveal(frame) {
  const swap = () => {
    if (frame !== current) return;
    frame.element.classList.add('drawn');
    document.getElementById('poster')?.remove();
  };
  requestAnimationFrame(() => requestAnimationFrame(swap));
}

/**
 * Takes a message that a stage sent unasked.
 * @param {Frame} frame
 * @param {string} type
 * @param {any} value
 */
function onMessage(frame, type, value) {
  switch (type) {
    case 'state':
      if (frame === current) setState(value);
      break;
    case 'tick':
      if (frame === current) setPlayingCycle(value);
      break;
    case 'progress':
      for (const job of jobs) job.progress?.(value);
      break;
    case 'lost':
      onContextLost(frame);
      break;
    case 'stopped':
      onEngineStopped(frame, value);
      break;
  }
}

/** @param {Frame} frame */
function onContextLost(frame) {
  const now = Date.now();
  lossTimes = [...lossTimes.filter((time) => time > now - LOSS_PERIOD), now];
  useWebGL = lossTimes.length < MAX_LOSSES;
  restart(frame);
}

/**
 * @param {Frame} frame
 * @param {string} cause
 */
function onEngineStopped(frame, cause) {
  const error = new Error(`Infotrail's engine stopped: ${cause}`);
  frame.close(error);
  if (frame !== current) return;
  current = undefined;
  // A scene that stops the engine twice is left behind.
  const scene = stoppedSpec === state.spec ? fallbackScene : { spec: state.spec, data };
  stoppedSpec = state.spec;
  running = requireAnswer(`${error.message}.`, 'Restart').then(() => launch(scene));
}

/** @param {Frame} frame */
function restart(frame) {
  if (frame === current) {
    current = undefined;
    running = launch({ spec: presentSpec(), data });
  }
  frame.close(RESTARTED);
}
