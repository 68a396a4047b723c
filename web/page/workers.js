// The Web Workers that play the engine's long jobs (worker.js). The engine deals out the tasks,
// and this passes the messages both ways.
import { workerBytes, workerScriptURL } from './files.js';

/** Each worker takes some megabytes, and more than this would outrun the page's adding up. */
const MAX_WORKERS = 8;
/** Workers that have had no message for this many milliseconds are ended, to free memory. */
const IDLE_TIMEOUT = 30000;

/**
 * The stage whose engine the workers serve.
 * @type {import('./frame.js').Frame | undefined}
 */
let client;
/** @type {Worker[]} */
let started = [];
/**
 * Those that can take tasks. The engine knows each by its index here.
 * @type {Worker[]}
 */
let ready = [];
/** After a worker has failed, or the host has refused one, the engine does all the work. */
let hasFailed = false;
let idleTimer = 0;

/**
 * Takes a message from an engine.
 * @param {import('./frame.js').Frame} frame
 * @param {MessageToWorkers} message
 */
export function tellWorkers(frame, message) {
  postponeEnd();
  if (message.type === 'start') void start(frame);
  else if (frame !== client) return;
  else if (message.type === 'drop') dropTasks();
  else ready[message.worker]?.postMessage(message);
}

/** @param {import('./frame.js').Frame} frame */
async function start(frame) {
  // After a failed download, the engine asks again with its next long job.
  const gzipped = hasFailed ? undefined : await workerBytes().catch(() => undefined);
  if (!gzipped || (frame === client && started.length > 0)) return;
  endWorkers();
  client = frame;
  const count = Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS);
  try {
    while (started.length < count) startWorker(gzipped);
  } catch {
    giveUp();
  }
  postponeEnd();
}

/** @param {Bytes} gzipped The workers' module. */
function startWorker(gzipped) {
  const worker = new Worker(workerScriptURL());
  started.push(worker);
  worker.onerror = giveUp;
  worker.onmessage = ({ data }) => onMessage(worker, data);
  worker.postMessage({ type: 'module', gzipped });
}

/**
 * @param {Worker} worker
 * @param {WorkerReport & {isReady?: boolean}} message
 */
function onMessage(worker, message) {
  if (!started.includes(worker)) return;
  postponeEnd();
  if (message.failure) {
    console.warn(`Infotrail goes on without workers: ${message.failure}`);
    giveUp();
  } else if (message.isReady) {
    ready.push(worker);
    tellEngine('workers', { count: ready.length });
  } else {
    tellEngine('report', message);
  }
}

/**
 * A stage that has been closed refuses the call. Its workers are then of no more use.
 * @param {string} method
 * @param {object} args
 */
function tellEngine(method, args) {
  const frame = client;
  frame?.call(method, args).catch(() => {
    if (frame === client) endWorkers();
  });
}

function dropTasks() {
  for (const worker of ready) worker.postMessage({ type: 'drop' });
}

function postponeEnd() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(endWorkers, IDLE_TIMEOUT);
}

/** Ends all the workers. The engine takes back any tasks that they had. */
function endWorkers() {
  for (const worker of started) worker.terminate();
  started = [];
  ready = [];
  client?.call('workers', { count: 0 }).catch(() => {});
  client = undefined;
}

function giveUp() {
  hasFailed = true;
  endWorkers();
}
