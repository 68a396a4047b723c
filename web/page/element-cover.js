// What <info-trail> shows until its frame is live: its still, its progress, or why it failed.
import { button, h } from './dom.js';
import { loadStill } from './still.js';

export class Cover {
  #status = h('p', { className: 'status', role: 'status' });
  #retry;
  /** @type {string | null} */
  #still = null;
  /** @type {HTMLImageElement | undefined} */
  #image;

  /** @param {() => void} retry */
  constructor(retry) {
    this.#retry = button('Retry', retry);
    this.element = h('div', { className: 'cover' }, this.#status, this.#retry);
  }

  get hasStill() {
    return this.#still !== null;
  }

  /** @param {string | null} still As in still.js. Null takes it away. */
  async showStill(still) {
    this.#still = still;
    this.#image?.remove();
    if (still === null) return;
    const image = await loadStill(still).catch(() => undefined);
    if (still !== this.#still) return;
    this.#image?.remove();
    this.#image = image;
    if (image) this.element.prepend(image);
    else this.#still = null;
  }

  /** @param {number} [fraction] How much of the engine has arrived. */
  showLoading(fraction) {
    const percent = fraction ? ` ${Math.floor(fraction * 100)}%` : '…';
    this.#say('loading', `Loading Infotrail${percent}`);
    this.#status.ariaLive = 'off'; // A screen reader would read out each step.
    this.#retry.hidden = true;
  }

  /** @param {string} message */
  showFailure(message) {
    this.#status.ariaLive = 'polite';
    this.#say('failed', message);
    this.#retry.hidden = false;
  }

  /** Lets the frame be seen. On paper the cover stays, since the frame has no picture yet. */
  giveWay() {
    this.element.dataset.state = 'aside';
  }

  /**
   * @param {'loading' | 'failed'} state
   * @param {string} text
   */
  #say(state, text) {
    this.#status.textContent = text;
    this.element.dataset.state = state;
  }
}
