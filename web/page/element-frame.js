// The frames of a page's <info-trail> elements: calls to bridge.js in each, the turns in which they
// start, and which of them keep their engines. This runs in the host's page.

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
export const SITE = new URL('index.html', script.src);

/** Each engine takes tens of megabytes and one of the browser's few WebGL contexts. */
const MAX_AWAKE = 4;
/** How long a frame may take to load, and then stay silent, in milliseconds. */
const LOAD_TIMEOUT = 60000;
const JOIN_TIMEOUT = 15000;
/** How long the others wait for a frame whose start makes no progress, in milliseconds. */
const STALL_TIME = 8000;
/** How soon a busy frame is asked again to sleep, in milliseconds. */
const SLEEP_RETRY = 1000;

/**
 * The frames of all the elements on this page.
 * @type {Set<SiteFrame>}
 */
const siteFrames = new Set();
/**
 * Frames start in turn, so that each can borrow the engine from an earlier one. This resolves
 * when the last in line has had its turn.
 * @type {Promise<unknown>}
 */
let lastTurn = Promise.resolve();
/**
 * The frame that was last touched or called.
 * @type {SiteFrame | undefined}
 */
let frameInUse;
let sleepTimer = 0;

/** One frame of the site, and calls to it. */
export class SiteFrame {
  element = document.createElement('iframe');
  /** The address of its copy of the engine, once its scene is open. See lend.js. */
  engineURL = '';
  isAwake = true;
  isInView = false;
  usedAt = 0;

  /** @type {Map<unknown, {resolve(value: any): void, reject(error: Error): void}>} */
  #pending = new Map();
  /**
   * The calls that have had no reply yet, by their ids.
   * @type {Map<unknown, Message>}
   */
  #unanswered = new Map();
  #lastId = 0;
  /** @type {Error | undefined} */
  #closedBy;
  /** @type {(value?: unknown) => void} */
  #endTurn = () => {};
  #stallTimer = 0;
  #onEvent;

  /**
   * @param {(element: HTMLIFrameElement) => void} place Gives the frame its address, and puts
   *   it in the document.
   * @param {(type: string, detail: any) => void} onEvent Gets the page's events, `progress` with
   *   the fraction of the engine that has arrived, and `failure` if the frame did not load.
   */
  constructor(place, onEvent) {
    this.#onEvent = onEvent;
    this.element.allow = 'fullscreen; clipboard-write';
    siteFrames.add(this);

    this.ready = lastTurn.then(() => this.#start(place));
    const ownTurn = new Promise((resolve) => {
      this.#endTurn = resolve;
    });
    lastTurn = Promise.all([lastTurn, ownTurn]);
    this.ready.then(this.#endTurn, this.#endTurn);
  }

  get hasCallsUnderWay() {
    return this.#pending.size > 0;
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  call(method, ...args) {
    this.#lastId++;
    const id = this.#lastId;
    this.#send({ infotrail: method, id, args });
    return this.#replyTo(id);
  }

  /** @param {Message} message */
  receive(message) {
    const { infotrail: kind, type = '', detail } = message;
    if (kind === 'reply') {
      this.#settle(message);
    } else if (type === 'use' || type === 'wake') {
      this.#noteActivity(type);
    } else {
      if (type === 'progress') this.#restartStallTimer();
      // A frame that waits for Retry must not hold up the rest.
      if (type === 'error') this.#endTurn();
      this.#onEvent(type, detail);
    }
  }

  wake() {
    this.isAwake = true;
    this.call('wake').catch(() => {});
  }

  /** Asks the frame to give up its engine. It may refuse. */
  requestSleep() {
    const noteAnswer = (/** @type {boolean} */ sleeps) => {
      this.isAwake = !sleeps;
    };
    this.call('sleep').then(noteAnswer, () => {});
  }

  /** @param {Error} reason What calls under way, and later ones, reject with. */
  close(reason) {
    this.#closedBy = reason;
    for (const { reject } of this.#pending.values()) reject(reason);
    siteFrames.delete(this);
    limitEngines();
  }

  /** @param {(element: HTMLIFrameElement) => void} place */
  async #start(place) {
    if (this.#closedBy) throw this.#closedBy;
    const lender = [...siteFrames].find((other) => other.engineURL);
    this.element.name = lender?.engineURL ?? '';

    // The load is awaited like a reply, so that closing the frame ends that wait too.
    const loaded = this.#replyTo('load');
    this.element.onload = () => {
      this.element.onload = () => this.#rejoin();
      this.#settle({ infotrail: 'reply', id: 'load' });
    };
    place(this.element);
    this.#restartStallTimer();
    await this.#within(LOAD_TIMEOUT, loaded);
    await this.#within(JOIN_TIMEOUT, this.call('join'));
    this.engineURL = await this.call('lend');
    limitEngines();
  }

  /** @param {Message} message */
  #send(message) {
    this.element.contentWindow?.postMessage(message, SITE.origin);
    this.#unanswered.set(message.id, message);
  }

  /** The frame has reloaded itself, as it does when the site has been published again. */
  #rejoin() {
    const lost = [...this.#unanswered.values()];
    const wasJoining = lost.some((message) => message.infotrail === 'join');
    if (!wasJoining) this.call('join').catch(() => {});
    for (const message of lost) this.#send(message);
  }

  #restartStallTimer() {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(this.#endTurn, STALL_TIME);
  }

  /**
   * Waits for a step of the start, and gives the frame up if that takes too long.
   * @param {number} milliseconds
   * @param {Promise<unknown>} step
   */
  #within(milliseconds, step) {
    const timer = setTimeout(() => this.#giveUp(), milliseconds);
    return step.finally(() => clearTimeout(timer));
  }

  #giveUp() {
    const message = `Infotrail did not load from ${SITE}`;
    this.close(new Error(message));
    this.#onEvent('failure', { message });
  }

  /** @param {'use' | 'wake'} type The reader has touched the frame, or its engine is waking. */
  #noteActivity(type) {
    // A wake that this script asked for is no sign of the reader's interest.
    const wasAskedFor = type === 'wake' && this.isAwake;
    if (!wasAskedFor) {
      this.usedAt = performance.now();
      frameInUse = this;
    }
    if (type === 'wake') this.isAwake = true;
    limitEngines();
  }

  /**
   * @param {unknown} id
   * @returns {Promise<any>}
   */
  #replyTo(id) {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) reject(this.#closedBy);
      else this.#pending.set(id, { resolve, reject });
    });
  }

  /** @param {Message} reply */
  #settle({ id, value, error }) {
    const caller = this.#pending.get(id);
    this.#pending.delete(id);
    this.#unanswered.delete(id);
    if (error === undefined) caller?.resolve(value);
    else caller?.reject(new Error(error));
  }
}

/**
 * Sorts the frame in use first, then those in view, then those used last.
 * @param {SiteFrame} a
 * @param {SiteFrame} b
 */
const byPriority = (a, b) =>
  Number(b === frameInUse) - Number(a === frameInUse)
  || Number(b.isInView) - Number(a.isInView)
  || b.usedAt - a.usedAt;

/** Wakes the frames that matter most if they are in view, and puts the rest to sleep. */
export function limitEngines() {
  clearTimeout(sleepTimer);
  const started = [...siteFrames].filter((frame) => frame.engineURL).sort(byPriority);
  for (const frame of started.slice(0, MAX_AWAKE)) {
    if (frame.isInView && !frame.isAwake) frame.wake();
  }
  const surplus = started.slice(MAX_AWAKE).filter((frame) => frame.isAwake);
  for (const frame of surplus) {
    if (!frame.hasCallsUnderWay) frame.requestSleep();
  }
  if (surplus.length > 0) sleepTimer = setTimeout(limitEngines, SLEEP_RETRY);
}

addEventListener('message', ({ source, origin, data }) => {
  if (!source || origin !== SITE.origin || !data?.infotrail) return;
  const sender = [...siteFrames].find(({ element }) => element.contentWindow === source);
  sender?.receive(data);
});
