// <info-trail spec="…">: the page as an element of any other. This and its imports are built into
// one classic script, so that a host on any origin can load it without CORS. It frames the site
// that it came from, and speaks to bridge.js there.
import { Cover } from './element-cover.js';
import { limitEngines, SITE, SiteFrame } from './element-frame.js';
import { Printout } from './element-print.js';
import { styles } from './element-styles.js';

/**
 * Slide libraries still read keyCode.
 * @type {Record<string, number>}
 */
const KEY_CODES = { PageUp: 33, PageDown: 34 };

class InfoTrail extends HTMLElement {
  static observedAttributes = ['spec', 'label', 'height', 'still'];

  /** One observer serves all, so that elements that appear together start in their order. */
  static #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const element = /** @type {InfoTrail} */ (target);
      const needsFrame = isIntersecting || element.#frame;
      if (element.isConnected && needsFrame) element.#load().isInView = isIntersecting;
    }
    limitEngines();
  });

  #root = this.attachShadow({ mode: 'open' });
  #box = this.#root.appendChild(document.createElement('div'));
  #cover = new Cover(() => this.#retry());
  #printout = new Printout(this, this.#cover);
  /** @type {SiteFrame | undefined} */
  #frame;
  /** Whether the spec attribute is being set to follow the scene. */
  #isReflecting = false;

  /** Pictures for paper are drawn at the height that the element has on screen. */
  #keepHeight = () => {
    const height = this.#box.offsetHeight;
    this.#box.style.setProperty('--height-on-screen', height > 0 ? `${height}px` : null);
  };

  connectedCallback() {
    this.#root.adoptedStyleSheets = [styles];
    this.#cover.showLoading();
    this.#box.replaceChildren(this.#cover.element);
    this.#printout.want();
    addEventListener('beforeprint', this.#keepHeight);
    InfoTrail.#observer.observe(this);
  }

  disconnectedCallback() {
    InfoTrail.#observer.unobserve(this);
    this.#printout.drop();
    removeEventListener('beforeprint', this.#keepHeight);
    this.#frame?.close(new Error('the <info-trail> was removed from its document'));
    this.#frame = undefined;
    this.#box.replaceChildren();
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (name === 'height') {
      const height = parseFloat(value ?? '');
      this.#box.style.setProperty('--height', height > 0 ? `${height}px` : null);
    } else if (name === 'label') {
      this.#updateTitle();
    } else if (name === 'still') {
      void this.#cover.showStill(value);
    } else if (!this.#isReflecting) {
      // The still was of the scene before.
      if (old !== null && old !== value) void this.#cover.showStill(null);
      this.#followSpec();
    }
  }

  #followSpec() {
    if (this.#frame?.element.isConnected) {
      this.open(this.spec).catch(({ message }) => this.#onEvent('error', { message }));
    } else if (this.isConnected) {
      this.#printout.want();
    }
  }

  get spec() { return this.getAttribute('spec') ?? ''; }
  set spec(spec) { this.setAttribute('spec', spec); }
  get ready() { return this.#call('ready'); }

  get() { return this.#call('get'); }
  /** @param {string} spec */
  set(spec) { return this.#call('set', String(spec)); }
  /** @param {string} spec */
  open(spec) { return this.#call('open', String(spec)); }
  play() { return this.#call('play'); }
  pause() { return this.#call('pause'); }
  /** @param {number} cycle */
  seek(cycle) { return this.#call('seek', cycle); }
  /** @param {string | number} name */
  move(name) { return this.#call('move', name); }
  /** @param {string} format */
  export(format, options = {}) { return this.#call('export', format, options); }
  readout() { return this.#call('readout'); }
  describe() { return this.#call('describe'); }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  async #call(method, ...args) {
    if (!this.isConnected) throw new Error('the <info-trail> is not in a document');
    const frame = this.#load();
    await frame.ready;
    return frame.call(method, ...args);
  }

  /** Returns the element's frame, which is made on first use. */
  #load() {
    if (this.#frame) return this.#frame;
    this.#frame = new SiteFrame(
      (iframe) => this.#place(iframe),
      (type, detail) => this.#onFrameEvent(type, detail));
    // If it fails, the cover says so.
    this.#frame.ready.then(() => this.#uncover(), () => {});
    this.#printout.stopDrawing();
    return this.#frame;
  }

  #uncover() {
    this.#cover.element.remove();
    void this.#cover.showStill(null); // The scene may change from now on.
    this.#printout.drop();
  }

  #retry() {
    this.#frame?.element.remove();
    this.#frame = undefined;
    this.#cover.showLoading();
    this.#load().isInView = true;
  }

  /** @param {HTMLIFrameElement} iframe */
  #place(iframe) {
    iframe.src = `${SITE}#${this.spec.replace(/^#/, '')}`;
    this.#updateTitle();
    iframe.addEventListener('load', () => this.#showProgress(0), { once: true });
    this.#box.prepend(iframe);
  }

  /**
   * The frame shows its own progress, so only a still has reason to stay over it.
   * @param {number} fraction
   */
  #showProgress(fraction) {
    if (this.#cover.hasStill) this.#cover.showLoading(fraction);
    else this.#cover.giveWay();
  }

  #updateTitle() {
    if (!this.#frame) return;
    const sceneTitle = new URLSearchParams(this.spec).get('title');
    this.#frame.element.title = this.getAttribute('label') || sceneTitle || 'Infotrail';
  }

  /**
   * @param {string} type
   * @param {any} detail
   */
  #onFrameEvent(type, detail) {
    if (type === 'progress') {
      this.#showProgress(detail.fraction);
    } else if (type === 'failure') {
      this.#cover.showFailure(detail.message);
      this.#onEvent('error', detail);
    } else {
      if (type === 'error') this.#cover.giveWay(); // The frame has the message, and Retry.
      this.#onEvent(type, detail);
    }
  }

  /**
   * Dispatches one of the page's events on the element.
   * @param {string} type
   * @param {any} detail
   */
  #onEvent(type, detail) {
    if (type === 'change' && detail.spec) {
      this.#isReflecting = true;
      this.spec = detail.spec;
      this.#isReflecting = false;
    }
    const isPageKey = type === 'pagekey';
    const event = new CustomEvent(type, { detail, cancelable: isPageKey });
    this.dispatchEvent(event);
    if (isPageKey && !event.defaultPrevented) this.#pressKey(detail.key);
  }

  /** @param {string} key Page Up or Page Down, for a slide library to hear. */
  #pressKey(key) {
    const keyCode = KEY_CODES[key];
    const init = {
      key, code: key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true,
    };
    for (const type of ['keydown', 'keyup']) this.dispatchEvent(new KeyboardEvent(type, init));
  }
}

// Each snippet on a page brings this script.
if (!customElements.get('info-trail')) customElements.define('info-trail', InfoTrail);
