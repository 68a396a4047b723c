// The Web Workers that play one engine's long jobs, and all its users' learners. The engine deals
// out the tasks, and this passes the messages both ways.
import { messageOf } from './dom.js';
import { workerBytes } from './files.js';
import { SupervisedWorker } from './supervisor.js';

/** Each worker takes some megabytes, and more than this would outrun the page's adding up. */
const MAX_WORKERS = 8;
/** Workers that have had no message for this many milliseconds are ended, to free memory. */
const IDLE_TIMEOUT = 30000;

/** After a worker has failed, or the host has refused one, no more are started. */
let isBlocked = false;

/** Lets the next request for workers try again, although the last ones failed. */
export function retryWorkers() {
  isBlocked = false;
}

export class Workers {
  /** @type {SupervisedWorker[]} */
  #started = [];
  /**
   * Those that can take tasks. The engine knows each by its index here.
   * @type {SupervisedWorker[]}
   */
  #ready = [];
  #idleTimer = 0;
  #keepsWarm = false;
  #isClosed = false;
  #callEngine;

  /** @param {Call} callEngine */
  constructor(callEngine) {
    this.#callEngine = callEngine;
  }

  /** @param {MessageToWorkers} message From the engine. */
  tell(message) {
    this.#postponeEnd();
    if (message.type === 'start') void this.#start();
    else if (message.type === 'drop') this.#ready.forEach((worker) => worker.dropTasks());
    else this.#ready[message.worker]?.play(message);
  }

  /**
   * Has workers ready before the engine asks for them, and keeps them while the page has the
   * focus.
   * @param {boolean} on
   */
  keepWarm(on) {
    this.#keepsWarm = on;
    if (on) void this.#start();
  }

  /** Ends the workers for good, since their engine has gone. */
  close() {
    this.#isClosed = true;
    this.#end();
  }

  async #start() {
    if (isBlocked) {
      this.#end('blocked');
      return;
    }
    const gzipped = await workerBytes().catch(() => this.#end('download'));
    if (!gzipped || this.#isClosed || this.#started.length > 0) return;
    const count = Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS);
    try {
      while (this.#started.length < count) this.#startOne(gzipped);
    } catch (error) {
      this.#giveUp(messageOf(error));
    }
    this.#postponeEnd();
  }

  /** @param {Bytes} gzipped The workers' module. */
  #startOne(gzipped) {
    const worker = new SupervisedWorker(gzipped, {
      ready: () => {
        this.#ready.push(worker);
        this.#tellEngine('workers', { count: this.#ready.length });
      },
      report: (report) => {
        this.#postponeEnd();
        this.#tellEngine('report', report);
      },
      killed: (task, killed) => {
        this.#tellEngine('report', { task, killed });
        this.#replace();
      },
      stuck: () => this.#replace(),
      failed: (cause) => this.#giveUp(cause),
    });
    this.#started.push(worker);
  }

  /**
   * An engine that refuses the call has no more use for these workers.
   * @param {string} method
   * @param {object} args
   */
  #tellEngine(method, args) {
    this.#callEngine(method, args).catch(() => this.#end());
  }

  #postponeEnd() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      const isBusy = this.#ready.some((worker) => worker.isRunningLearner);
      if (isBusy || (this.#keepsWarm && document.hasFocus())) this.#postponeEnd();
      else this.#end();
    }, IDLE_TIMEOUT);
  }

  /**
   * Ends all the workers. The engine takes back any tasks that they had.
   * @param {'blocked' | 'download'} [refusal] Why it can have no others for now.
   */
  #end(refusal) {
    clearTimeout(this.#idleTimer);
    for (const worker of this.#started) worker.end();
    this.#started = [];
    this.#ready = [];
    this.#callEngine('workers', { count: 0, refusal }).catch(() => {}); // It may have gone.
  }

  /** Unless they are kept warm, new workers start only when the engine asks for them. */
  #replace() {
    this.#end();
    if (this.#keepsWarm) void this.#start();
  }

  /** @param {string} cause */
  #giveUp(cause) {
    console.warn(`Infotrail goes on without workers: ${cause}`);
    isBlocked = true;
    this.#end('blocked');
  }
}
