// <info-trail spec="…">: the page as an element of any other. This is a classic
// script with no imports, so that a host on any origin can load it without CORS.
// It frames the site that it came from, and speaks to bridge.js there.
if (!customElements.get('info-trail')) {
  const SITE = new URL('index.html', /** @type {HTMLScriptElement} */ (document.currentScript).src);
  /** Each engine takes tens of megabytes and one of the browser's few WebGL contexts. */
  const MOST_AWAKE = 4;
  /** How long a loaded frame may stay silent, and how soon a busy one is asked again to sleep, in milliseconds. */
  const [PATIENCE, RETRY] = [15000, 1000];

  // A host's Content-Security-Policy lets a constructed sheet by, but not a <style>.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { display: block; position: relative; box-sizing: border-box; width: 100%; overflow: clip; container-type: inline-size; }
    :host([hidden]) { display: none; }
    div { height: var(--height, clamp(560px, 58cqw, 720px)); }
    @container (width < 560px) { div { height: var(--height, clamp(560px, 180cqw, 720px)); } }
    p, iframe { position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%; margin: 0; border: 0; }
    p { display: grid; place-items: center; padding: 2em; background: #8881; font: 14px system-ui, sans-serif; }`);

  /** One frame of the site, and calls to it. */
  class Guest {
    /** @type {Set<Guest>} */
    static all = new Set();
    /** Frames start in turn, so that each can borrow the engine from an earlier one. @type {Promise<unknown>} */
    static turn = Promise.resolve();
    /** The one that was last touched or called. @type {Guest | undefined} */
    static latest;
    static retry = 0;

    frame = Object.assign(document.createElement('iframe'), { allow: 'fullscreen; clipboard-write' });
    /** @type {Map<unknown, {resolve(value: any): void, reject(error: Error): void}>} */
    pending = new Map();
    count = 0;
    /** @type {Error | undefined} */
    closed;
    /** Its copy of the engine, once the scene is open. */
    loan = '';
    awake = true;
    inView = false;
    usedAt = 0;
    endTurn = () => {};

    /**
     * @param {(frame: HTMLIFrameElement) => void} place Gives the frame its address and puts it in the document.
     * @param {(type: string, detail: any) => void} hear Gets the page's events.
     */
    constructor(place, hear) {
      this.hear = hear;
      Guest.all.add(this);
      this.ready = Guest.turn.then(() => this.start(place));
      const ended = new Promise((resolve) => (this.endTurn = () => resolve(null)));
      Guest.turn = Promise.all([Guest.turn, ended]);
      this.ready.catch(() => {}).then(() => this.endTurn());
    }

    /** @param {(frame: HTMLIFrameElement) => void} place */
    async start(place) {
      if (this.closed) throw this.closed;
      this.frame.name = [...Guest.all].find((other) => other.loan)?.loan ?? '';
      const loaded = this.expect('load');
      this.frame.onload = () => this.settle({ infotrail: 'reply', id: 'load' });
      place(this.frame);
      await loaded;
      const silence = setTimeout(() => {
        const message = `Infotrail did not load from ${SITE}`;
        this.close(new Error(message));
        this.hear('error', { message });
      }, PATIENCE);
      await this.send('join').finally(() => clearTimeout(silence));
      this.loan = await this.send('lend');
      Guest.balance();
    }

    /** @param {unknown} id @returns {Promise<any>} */
    expect(id) {
      return new Promise((resolve, reject) => (this.closed ? reject(this.closed) : this.pending.set(id, { resolve, reject })));
    }

    /** @param {Message} reply */
    settle({ id, value, error }) {
      if (error === undefined) this.pending.get(id)?.resolve(value);
      else this.pending.get(id)?.reject(new Error(error));
      this.pending.delete(id);
    }

    /** @param {string} method @param {unknown[]} args */
    send(method, ...args) {
      const id = ++this.count;
      this.frame.contentWindow?.postMessage({ infotrail: method, id, args }, SITE.origin);
      return this.expect(id);
    }

    /** @param {Message} message */
    receive(message) {
      const { infotrail, type = '', detail } = message;
      if (infotrail === 'reply') this.settle(message);
      else if (type === 'wake' || type === 'use') {
        // A wake that was asked for is no sign of interest.
        if (type === 'use' || !this.awake) this.use();
        this.awake ||= type === 'wake';
        Guest.balance();
      } else {
        // One that waits for Retry must not hold up the rest.
        if (type === 'error') this.endTurn();
        this.hear(type, detail);
      }
    }

    use() {
      this.usedAt = performance.now();
      Guest.latest = this;
    }

    /** @param {Error} reason What calls under way, and later ones, reject with. */
    close(reason) {
      this.closed = reason;
      for (const { reject } of this.pending.values()) reject(reason);
      Guest.all.delete(this);
      Guest.balance();
    }

    /** Keeps awake the one in use, then those in view, then those used last. */
    static balance() {
      clearTimeout(Guest.retry);
      const rank = (/** @type {Guest} */ guest) => (guest === Guest.latest ? 2 : Number(guest.inView));
      const open = [...Guest.all].filter((guest) => guest.loan).sort((a, b) => rank(b) - rank(a) || b.usedAt - a.usedAt);
      for (const guest of open.slice(0, MOST_AWAKE).filter(({ awake, inView }) => inView && !awake)) {
        guest.awake = true;
        guest.send('wake').catch(() => {});
      }
      const surplus = open.slice(MOST_AWAKE).filter(({ awake }) => awake);
      for (const guest of surplus.filter(({ pending }) => !pending.size)) {
        guest.send('sleep').then((sleeps) => (guest.awake = !sleeps), () => {});
      }
      if (surplus.length) Guest.retry = setTimeout(Guest.balance, RETRY);
    }
  }

  addEventListener('message', ({ source, origin, data }) => {
    if (origin === SITE.origin && data?.infotrail) [...Guest.all].find(({ frame }) => source && frame.contentWindow === source)?.receive(data);
  });

  class InfoTrail extends HTMLElement {
    static observedAttributes = ['spec', 'label', 'height'];

    #box = this.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
    /** @type {Guest | undefined} */
    #guest;
    #reflecting = false;

    /** One for all, so that elements that appear together start in their order. */
    static #watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const element = /** @type {InfoTrail} */ (target);
        if (element.isConnected && (isIntersecting || element.#guest)) element.#load().inView = isIntersecting;
      }
      Guest.balance();
    });

    connectedCallback() {
      /** @type {ShadowRoot} */ (this.shadowRoot).adoptedStyleSheets = [styles];
      this.#box.replaceChildren(Object.assign(document.createElement('p'), { textContent: 'Loading Infotrail…' }));
      InfoTrail.#watcher.observe(this);
    }

    disconnectedCallback() {
      InfoTrail.#watcher.unobserve(this);
      this.#guest?.close(new Error('the <info-trail> was removed from its document'));
      this.#guest = undefined;
      this.#box.replaceChildren();
    }

    /** @param {string} name @param {unknown} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      if (name === 'height') this.#box.style.setProperty('--height', parseFloat(value ?? '') > 0 ? `${parseFloat(value ?? '')}px` : null);
      else if (name === 'label') this.#name();
      else if (!this.#reflecting && this.#guest?.frame.isConnected) this.open(this.spec).catch(({ message }) => this.#hear('error', { message }));
    }

    get spec() { return this.getAttribute('spec') ?? ''; }
    set spec(spec) { this.setAttribute('spec', spec); }
    get ready() { return this.#call('ready'); }

    get() { return this.#call('get'); }
    set(/** @type {string} */ spec) { return this.#call('set', String(spec)); }
    open(/** @type {string} */ spec) { return this.#call('open', String(spec)); }
    play() { return this.#call('play'); }
    pause() { return this.#call('pause'); }
    seek(/** @type {number} */ cycle) { return this.#call('seek', cycle); }
    export(/** @type {string} */ format, options = {}) { return this.#call('export', format, options); }
    readout() { return this.#call('readout'); }
    describe() { return this.#call('describe'); }

    /** @param {string} method @param {unknown[]} args */
    async #call(method, ...args) {
      if (!this.isConnected) throw new Error('the <info-trail> is not in a document');
      const guest = this.#load();
      await guest.ready;
      return guest.send(method, ...args);
    }

    #load() {
      return (this.#guest ??= new Guest((frame) => {
        frame.src = `${SITE}#${this.spec.replace(/^#/, '')}`;
        this.#name();
        this.#box.replaceChildren(frame);
      }, (type, detail) => this.#hear(type, detail)));
    }

    #name() {
      if (this.#guest) this.#guest.frame.title = this.getAttribute('label') || new URLSearchParams(this.spec).get('title') || 'Infotrail';
    }

    /** @param {string} type @param {any} detail */
    #hear(type, detail) {
      if (type === 'change' && detail.spec) {
        this.#reflecting = true;
        this.spec = detail.spec;
        this.#reflecting = false;
      }
      const proceed = this.dispatchEvent(new CustomEvent(type, { detail, cancelable: type === 'pagekey' }));
      if (type !== 'pagekey' || !proceed) return;
      // Slide libraries still read keyCode.
      const keyCode = detail.key === 'PageUp' ? 33 : 34;
      const init = { key: detail.key, code: detail.key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true };
      for (const phase of ['keydown', 'keyup']) this.dispatchEvent(new KeyboardEvent(phase, init));
    }
  }

  customElements.define('info-trail', InfoTrail);
}
