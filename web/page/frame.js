// One instance of the stage: an inert frame, and calls to the engine in it. It starts when its
// element is put in the document. Once closed, it cannot be used again.
import { h } from './dom.js';
import { archive } from './files.js';

/** How long a loaded stage may stay silent before its scripts count as missing, in milliseconds. */
const LOAD_TIMEOUT = 15000;

/** The stage answers this id, which no call has, when the engine has started. */
const START_ID = 0;

export class Frame {
  element = h('iframe', { title: 'Picture', inert: true, tabIndex: -1, 'aria-hidden': true });
  #channel = new MessageChannel();
  /** @type {Map<number, {resolve(value: any): void, reject(error: Error): void}>} */
  #pending = new Map();
  #lastId = START_ID;
  #loadTimer = 0;
  /** @type {Error | undefined} */
  #closedBy;

  /**
   * @param {Uint8Array} engine Gzipped.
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
      if (data.type === 'loaded') clearTimeout(this.#loadTimer);
      else if (data.type === 'started') this.#settle({ id: START_ID, value: data.value });
      else if (data.type) onMessage(data.type, data.value);
      else this.#settle(data);
    };
    this.element.addEventListener('load', () => {
      const giveUp = () => this.close(new Error('stage.html or its scripts did not load'));
      this.#loadTimer = setTimeout(giveUp, LOAD_TIMEOUT);
      this.element.contentWindow?.postMessage({ engine, webgl }, '*', [this.#channel.port2]);
    }, { once: true });

    if (archive) this.element.srcdoc = archive.stage;
    else this.element.src = 'stage.html';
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
    this.#channel.port1.close();
    this.element.remove();
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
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
