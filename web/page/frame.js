// One life of the stage: an inert frame, and calls to the engine in it.
// It starts when its element is put in the document.
import { h } from './dom.js';
import { archive } from './files.js';

/** How long a loaded stage may stay silent before its scripts count as missing, in milliseconds. */
const PATIENCE = 15000;

export class Frame {
  element = h('iframe', { title: 'Picture', inert: true, tabIndex: -1, 'aria-hidden': true });
  #channel = new MessageChannel();
  /** @type {Map<number, {resolve(value: any): void, reject(error: Error): void}>} */
  #pending = new Map();
  #count = 0;
  /** @type {Error | undefined} */
  #closed;

  /**
   * @param {Uint8Array} engine Gzipped.
   * @param {boolean} webgl False draws through SVG even where WebGL 2 works.
   * @param {(type: string, value: any) => void} hear Gets state, tick, progress, lost and stopped.
   */
  constructor(engine, webgl, hear) {
    /** Settles when the engine takes calls. */
    this.started = new Promise((resolve, reject) => this.#pending.set(0, { resolve, reject }));
    let silence = 0;
    this.#channel.port1.onmessage = ({ data: { id = 0, type, value, error } }) => {
      if (type === 'loaded') return clearTimeout(silence);
      if (type && type !== 'started') return hear(type, value);
      const waiter = this.#pending.get(id);
      this.#pending.delete(id);
      if (error === undefined) waiter?.resolve(value);
      else waiter?.reject(new Error(error));
    };
    this.element.addEventListener('load', () => {
      silence = setTimeout(() => this.close(new Error('stage.html or its scripts did not load')), PATIENCE);
      this.element.contentWindow?.postMessage({ engine, webgl }, '*', [this.#channel.port2]);
    }, { once: true });
    Object.assign(this.element, archive ? { srcdoc: archive.stage } : { src: 'stage.html' });
  }

  /** @type {Call} */
  call(method, args) {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw this.#closed;
      const id = ++this.#count;
      this.#channel.port1.postMessage({ id, method, args });
      this.#pending.set(id, { resolve, reject });
    });
  }

  /** @param {Error} reason What calls under way, and later ones, reject with. */
  close(reason) {
    this.#closed = reason;
    this.#channel.port1.close();
    this.element.remove();
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }
}
