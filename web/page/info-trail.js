// <info-trail spec="…">: the page as an element of any other. This is a classic script with no
// imports, so that a host on any origin can load it without CORS. It frames the site that it came
// from, and speaks to bridge.js there.
if (!customElements.get('info-trail')) {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const SITE = new URL('index.html', script.src);

  /** Each engine takes tens of megabytes and one of the browser's few WebGL contexts. */
  const MAX_AWAKE = 4;
  /** How long a loaded frame may stay silent, in milliseconds. */
  const LOAD_TIMEOUT = 15000;
  /** How soon a busy frame is asked again to sleep, in milliseconds. */
  const SLEEP_RETRY = 1000;

  /**
   * Slide libraries still read keyCode.
   * @type {Record<string, number>}
   */
  const KEY_CODES = { PageUp: 33, PageDown: 34 };

  // A host's Content-Security-Policy lets a constructed sheet by, but not a <style>.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host {
      display: block; position: relative; box-sizing: border-box; width: 100%;
      overflow: clip; container-type: inline-size;
    }
    :host([hidden]) { display: none; }
    div { height: var(--height, clamp(560px, 58cqw, 720px)); }
    @container (width < 560px) { div { height: var(--height, clamp(560px, 180cqw, 720px)); } }
    p, iframe {
      position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%;
      margin: 0; border: 0;
    }
    p {
      display: grid; place-items: center; padding: 2em;
      background: #8881; font: 14px system-ui, sans-serif;
    }`);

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
  class SiteFrame {
    element = document.createElement('iframe');
    /** The address of its copy of the engine, once its scene is open. See lend.js. */
    engineURL = '';
    isAwake = true;
    isInView = false;
    usedAt = 0;

    /** @type {Map<unknown, {resolve(value: any): void, reject(error: Error): void}>} */
    #pending = new Map();
    #lastId = 0;
    /** @type {Error | undefined} */
    #closedBy;
    /** @type {(value?: unknown) => void} */
    #endTurn = () => {};
    #onEvent;

    /**
     * @param {(element: HTMLIFrameElement) => void} place Gives the frame its address, and puts
     *   it in the document.
     * @param {(type: string, detail: any) => void} onEvent Gets the page's events.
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
      this.element.contentWindow?.postMessage({ infotrail: method, id, args }, SITE.origin);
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
      this.element.onload = () => this.#settle({ infotrail: 'reply', id: 'load' });
      place(this.element);
      await loaded;

      const timer = setTimeout(() => this.#giveUp(), LOAD_TIMEOUT);
      await this.call('join').finally(() => clearTimeout(timer));
      this.engineURL = await this.call('lend');
      limitEngines();
    }

    #giveUp() {
      const message = `Infotrail did not load from ${SITE}`;
      this.close(new Error(message));
      this.#onEvent('error', { message });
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
  const limitEngines = () => {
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
  };

  addEventListener('message', ({ source, origin, data }) => {
    if (!source || origin !== SITE.origin || !data?.infotrail) return;
    const sender = [...siteFrames].find(({ element }) => element.contentWindow === source);
    sender?.receive(data);
  });

  class InfoTrail extends HTMLElement {
    static observedAttributes = ['spec', 'label', 'height'];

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
    /** @type {SiteFrame | undefined} */
    #frame;
    /** Whether the spec attribute is being set to follow the scene. */
    #isReflecting = false;

    connectedCallback() {
      this.#root.adoptedStyleSheets = [styles];
      const placeholder = document.createElement('p');
      placeholder.textContent = 'Loading Infotrail…';
      this.#box.replaceChildren(placeholder);
      InfoTrail.#observer.observe(this);
    }

    disconnectedCallback() {
      InfoTrail.#observer.unobserve(this);
      this.#frame?.close(new Error('the <info-trail> was removed from its document'));
      this.#frame = undefined;
      this.#box.replaceChildren();
    }

    /**
     * @param {string} name
     * @param {unknown} _
     * @param {string | null} value
     */
    attributeChangedCallback(name, _, value) {
      if (name === 'height') {
        const height = parseFloat(value ?? '');
        this.#box.style.setProperty('--height', height > 0 ? `${height}px` : null);
      } else if (name === 'label') {
        this.#updateTitle();
      } else if (!this.#isReflecting && this.#frame?.element.isConnected) {
        this.open(this.spec).catch(({ message }) => this.#onEvent('error', { message }));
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
      this.#frame ??= new SiteFrame(
        (iframe) => this.#place(iframe),
        (type, detail) => this.#onEvent(type, detail));
      return this.#frame;
    }

    /** @param {HTMLIFrameElement} iframe */
    #place(iframe) {
      iframe.src = `${SITE}#${this.spec.replace(/^#/, '')}`;
      this.#updateTitle();
      this.#box.replaceChildren(iframe);
    }

    #updateTitle() {
      if (!this.#frame) return;
      const sceneTitle = new URLSearchParams(this.spec).get('title');
      this.#frame.element.title = this.getAttribute('label') || sceneTitle || 'Infotrail';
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

  customElements.define('info-trail', InfoTrail);
}
