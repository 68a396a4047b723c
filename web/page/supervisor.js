// One Web Worker (worker.js), and the watch that is kept on a user's learner while it runs there.
// Such code can take any time or memory within one step, so it can be stopped only from outside.
import { workerScriptURL } from './files.js';

/**
 * Time is counted in ticks of this many milliseconds, and not read from a clock, so that a learner
 * is not blamed for the time in which its tab was suspended.
 */
const TICK_INTERVAL = 250;
/** A learner may be silent for five seconds, which is MaxSilence in cmd/internal/worker. */
const MAX_SILENT_TICKS = 20;
/** A learner that is no longer wanted has half a second to end. */
const MAX_DROP_TICKS = 2;

/**
 * What a worker tells its owner. After any of the last three, the worker is of no more use.
 * @typedef {object} WorkerListener
 * @property {() => void} ready It can take tasks.
 * @property {(report: object) => void} report It has played a slice of a task.
 * @property {(task: number, killed: KilledLearner) => void} killed A learner has broken a limit.
 * @property {() => void} stuck It goes on with a learner that it was told to drop.
 * @property {(cause: string) => void} failed It has failed, and no learner was running.
 */

export class SupervisedWorker {
  #worker = new Worker(workerScriptURL());
  #timer = setInterval(() => this.#tick(), TICK_INTERVAL);
  #listener;
  /**
   * The learner that the present task ran last, if it has run any.
   * @type {{name: string, task: number} | undefined}
   */
  #running;
  #silentTicks = 0;
  #unansweredDrops = 0;
  #dropTicks = 0;

  /**
   * @param {Bytes} gzipped The workers' module.
   * @param {WorkerListener} listener
   */
  constructor(gzipped, listener) {
    this.#listener = listener;
    this.#worker.onmessage = ({ data }) => this.#onMessage(data);
    this.#worker.onerror = ({ message }) => this.#onFailure(message ?? 'it did not start', 'crash');
    this.#worker.postMessage({ type: 'module', gzipped });
  }

  get isRunningLearner() {
    return this.#running !== undefined;
  }

  /** @param {WorkerTask} task */
  play(task) {
    this.#worker.postMessage(task);
  }

  dropTasks() {
    this.#unansweredDrops++;
    this.#worker.postMessage({ type: 'drop' });
  }

  /** The listener hears nothing more, not even the messages that are on their way. */
  end() {
    clearInterval(this.#timer);
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
  }

  /** @param {MessageFromWorker} message */
  #onMessage(message) {
    this.#silentTicks = 0;
    switch (message.type) {
      case 'ready':
        this.#listener.ready();
        break;
      case 'running':
        this.#running = message;
        break;
      case 'report':
        if (message.isFinished) this.#running = undefined;
        this.#listener.report(message.report);
        break;
      case 'dropped':
        this.#running = undefined;
        this.#unansweredDrops--;
        this.#dropTicks = 0;
        break;
      case 'failure':
        this.#onFailure(message.cause, message.isOutOfMemory ? 'memory' : 'crash');
        break;
    }
  }

  /**
   * @param {string} cause
   * @param {KilledLearner['reason']} reason What to blame a running learner for.
   */
  #onFailure(cause, reason) {
    const running = this.#running;
    if (running) this.#listener.killed(running.task, { name: running.name, reason });
    else this.#listener.failed(cause);
  }

  #tick() {
    if (!this.#running) return;
    this.#silentTicks++;
    if (this.#unansweredDrops > 0) this.#dropTicks++;
    if (this.#dropTicks > MAX_DROP_TICKS) this.#listener.stuck();
    else if (this.#silentTicks > MAX_SILENT_TICKS) this.#onFailure('it is silent', 'time');
  }
}
