// One instance of the stage: an inert frame, calls to the engine in it, and that engine's workers.
// It starts when its element is put in the document. Once closed, it cannot be used again.
import { shareAnimationFrames } from './animation.js';
import { archive, contents } from './contents.js';
import { h } from './dom.js';
import { badCopy } from './download.js';
import { Workers } from './workers.js';

/** How long a stage that has been sent its engine may stay silent, in milliseconds. */
const LOAD_TIMEOUT = 15000;

/** The stage answers this id, which no call has, when the engine has started. */
const START_ID = 0;

/**
 * The stage's document. It is not a file, so a host that lets none of its pages be framed does not
 * forbid it. It is under the shell's Content-Security-Policy.
 */
function stageDocument() {
  const script = archive ? archive.urlOf(contents.stageScript) : contents.stageScript;
  return `<!doctype html><html lang="en"><title>Infotrail's picture</title>`
    + `<body><script src="${script}"></script>`;
}

export class Frame {
  element = h('iframe', { title: 'Picture', inert: true, tabIndex: -1, 'aria-hidden': true });
  workers = new Workers((method, args) => this.call(method, args));
  #channel = new MessageChannel();
  /** @type {Map<number, {resolve(value: any): void, reject(error: Error): void}>} */
  #pending = new Map();
  #lastId = START_ID;
  #hasLoaded = false;
  /** @type {Error | undefined} */
  #closedBy;

  /**
   * @param {Bytes | AsyncIterable<Bytes>} engine Whole or in pieces, gzipped or not.
   * @param {boolean} webgl False draws through SVG even where WebGL 2 works.
   * @param {(type: string, value: any) => void} onMessage Gets the messages that answer no call:
   *   state, tick, progress, lost and stopped.
   */
  constructor(engine, webgl, onMessage) {
    /**
     * Gives the engine's rules once it takes calls.
     * @type {Promise<Rules>}
     */
    this.started = this.#answerTo(START_ID);

    this.#channel.port1.onmessage = ({ data }) => {
      const { type, value } = data;
      if (type === 'loaded') this.#hasLoaded = true;
      else if (type === 'started') this.#settle({ id: START_ID, value });
      else if (type === 'unreadable') this.close(badCopy(`the engine cannot be read (${value})`));
      else if (type === 'workers') this.workers.tell(value);
      else if (type) onMessage(type, value);
      else this.#settle(data);
    };
    this.element.addEventListener('load', () => {
      shareAnimationFrames(this.element);
      this.element.contentWindow?.postMessage({ webgl }, '*', [this.#channel.port2]);
    }, { once: true });
    this.element.srcdoc = stageDocument();
    const pieces = engine instanceof Uint8Array ? [engine] : engine;
    /** Resolves once all of the engine has been sent, or has failed to come. */
    this.engineSent = this.#sendEngine(pieces).catch((error) => this.close(error));
  }

  /** @type {Call} */
  async call(method, args) {
    if (this.#closedBy) throw this.#closedBy;
    this.#lastId++;
    this.#channel.port1.postMessage({ id: this.#lastId, method, args });
    return this.#answerTo(this.#lastId);
  }

  /** @param {Error} reason What calls under way, and later ones, reject with. */
  close(reason) {
    this.#closedBy = reason;
    this.workers.close();
    this.#channel.port1.close();
    this.element.remove();
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  /**
   * Sends each piece as it comes, so that the stage compiles during the download. The port keeps
   * those that come before the stage has loaded.
   * @param {Iterable<Bytes> | AsyncIterable<Bytes>} pieces
   */
  async #sendEngine(pieces) {
    for await (const piece of pieces) {
      if (this.#closedBy) return;
      this.#channel.port1.postMessage(piece);
    }
    this.#channel.port1.postMessage(null);
    setTimeout(() => {
      if (!this.#hasLoaded) this.close(new Error(`${contents.stageScript} did not load`));
    }, LOAD_TIMEOUT);
  }

  /**
   * @param {number} id
   * @returns {Promise<any>}
   */
  #answerTo(id) {
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
    });
  }

  /** @param {{id: number, value?: unknown, error?: {name: string, message: string}}} answer */
  #settle({ id, value, error }) {
    const caller = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) caller?.reject(Object.assign(new Error(error.message), { name: error.name }));
    else caller?.resolve(value);
  }
}
