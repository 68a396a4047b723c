// A Web Worker, which runs cmd/worker. Its first message is that module, gzipped. Later ones give
// it tasks, which it plays in turn, or tell it to drop them. It reports after each slice of work.
import { compiler } from './compile.js';

/** The most memory that the module may take. It is MaxMemory in cmd/internal/worker. */
const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const OUT_OF_MEMORY = new Error('it needs too much memory');

const go = new Go();

/** @type {WorkerTask[]} */
let tasks = [];
/**
 * Plays a slice of a task. The module gives this once it has started.
 * @type {(task: WorkerTask) => WorkerReport | undefined}
 */
let play;

/** @type {(message: MessageFromWorker, options?: StructuredSerializeOptions) => void} */
const send = (message, options) => postMessage(message, options);

// A message to itself lets other messages in between two slices, without a timer's delay.
const turns = new MessageChannel();
let hasTurnComing = false;

function requestTurn() {
  if (hasTurnComing || tasks.length === 0) return;
  hasTurnComing = true;
  turns.port2.postMessage(0);
}

/** @param {WorkerTask} task */
function playSlice(task) {
  const report = play(task);
  if (!report) throw new Error('it ended unexpectedly');
  if (report.failure) throw new Error(report.failure);
  const isFinished = Boolean(report.numbers || report.stopped);
  if (isFinished) tasks.shift();
  const transfer = report.numbers ? [report.numbers.buffer] : [];
  send({ type: 'report', report: { ...report, task: task.task }, isFinished }, { transfer });
}

/** @param {unknown} error */
function fail(error) {
  send({ type: 'failure', cause: String(error), isOutOfMemory: error === OUT_OF_MEMORY });
}

turns.port1.onmessage = () => {
  hasTurnComing = false;
  if (tasks.length === 0) return;
  try {
    playSlice(tasks[0]);
    requestTurn();
  } catch (error) {
    fail(error);
  }
};

/** Go's module sets no limit to its memory, but it calls one of its imports after each growth. */
function limitMemory() {
  const imports = go.importObject.gojs;
  const afterGrowth = imports['runtime.resetMemoryDataView'];
  imports['runtime.resetMemoryDataView'] = (stackPointer) => {
    afterGrowth(stackPointer);
    if (go.mem.byteLength > MAX_MEMORY_BYTES) throw OUT_OF_MEMORY;
  };
}

/** @param {Bytes} gzipped */
async function run(gzipped) {
  self.infotrailWorkerStarted = (playTask) => {
    play = playTask;
    send({ type: 'ready' });
  };
  self.infotrailWorkerRunning = (name) => send({ type: 'running', name, task: tasks[0].task });
  limitMemory();
  const module = compiler(go);
  module.add(gzipped);
  module.add(null);
  await go.run(await module.done);
  throw new Error('it ended unexpectedly');
}

self.onmessage = ({ data }) => {
  if (data.type === 'module') {
    run(data.gzipped).catch(fail);
  } else if (data.type === 'drop') {
    tasks = [];
    send({ type: 'dropped' });
  } else {
    tasks.push(data);
    requestTurn();
  }
};
