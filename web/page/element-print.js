// Pictures on paper for the elements that have not loaded. A browser does not wait for anything
// when it prints, so one hidden frame draws them all ahead, once the page is idle.
import { h } from './dom.js';
import { SITE, SiteFrame } from './element-frame.js';
import { paperSizes, svgElement } from './paper.js';

/** How long after a change the drawing starts, in milliseconds. Those in view load meanwhile. */
const DELAY = 500;

/** A scene that costs nothing to open. */
const FIRST_SPEC = 'view=theory&controls=none';

/**
 * The printouts of the elements that are not live.
 * @type {Set<Printout>}
 */
const printouts = new Set();

/**
 * The frame that draws. It stays, asleep, to lend its engine to the elements that load later.
 * @type {SiteFrame | undefined}
 */
let drawingFrame;
let isDrawing = false;
let timer = 0;

/** What an element prints until it is live. */
export class Printout {
  /**
   * The engine's SVG pictures, or undefined while they are still to be drawn.
   * @type {string[] | undefined}
   */
  #pictures;
  #isLoading = false;
  /** @type {Element[]} */
  #shown = [];
  #host;
  #cover;

  /**
   * @param {HTMLElement & {spec: string}} host
   * @param {import('./element-cover.js').Cover} cover
   */
  constructor(host, cover) {
    this.#host = host;
    this.#cover = cover;
  }

  /** Asks for pictures of the element's present spec. */
  want() {
    this.#pictures = undefined;
    printouts.add(this);
    resizes.observe(this.#host);
    drawSoon();
  }

  /** The element has begun to load, and will soon print itself. */
  stopDrawing() {
    this.#isLoading = true;
  }

  drop() {
    this.#pictures = undefined;
    this.#isLoading = false;
    printouts.delete(this);
    resizes.unobserve(this.#host);
  }

  /** An element with no size is hidden, and one with a still prints that. */
  get isDue() {
    const isNeeded = this.#host.clientWidth > 0 && !this.#cover.hasStill && !this.#isLoading;
    return isNeeded && !this.#pictures;
  }

  /** @param {SiteFrame} frame */
  async draw(frame) {
    const { spec, clientWidth, clientHeight } = this.#host;
    const sizes = paperSizes(clientWidth, clientHeight);
    // A spec that is refused prints its address. The element explains when it loads.
    const pictures = await frame.call('drawForPaper', spec, sizes).catch(() => []);
    if (spec === this.#host.spec) this.#pictures = pictures;
  }

  show() {
    this.hide();
    const name = this.#host.getAttribute('label') || 'Infotrail';
    const address = h('p', { className: 'address' }, `${name}: ${SITE}#${this.#host.spec}`);
    this.#shown = [address, ...(this.#pictures ?? []).map(svgElement)];
    this.#cover.element.append(...this.#shown);
  }

  hide() {
    for (const element of this.#shown) element.remove();
    this.#shown = [];
  }
}

const nextDue = () => [...printouts].find((printout) => printout.isDue);

/** @param {HTMLIFrameElement} iframe */
function placeHidden(iframe) {
  iframe.src = `${SITE}#${FIRST_SPEC}`;
  // Its own shadow root keeps the frame from the host's styles and scripts.
  const holder = h('div', { hidden: true });
  holder.attachShadow({ mode: 'closed' }).append(iframe);
  document.documentElement.append(holder);
}

async function drawAll() {
  if (isDrawing || !nextDue()) return;
  isDrawing = true;
  drawingFrame ??= new SiteFrame(placeHidden, () => {});
  try {
    await drawingFrame.ready;
    for (let printout = nextDue(); printout; printout = nextDue()) {
      await printout.draw(drawingFrame);
    }
    drawingFrame.requestSleep();
  } catch {
    // The site did not load. The elements say so when they come into view.
  }
  isDrawing = false;
}

function drawSoon() {
  clearTimeout(timer);
  if (document.readyState === 'complete') timer = setTimeout(drawAll, DELAY);
}

const resizes = new ResizeObserver(drawSoon);
addEventListener('load', drawSoon);
addEventListener('beforeprint', () => printouts.forEach((printout) => printout.show()));
addEventListener('afterprint', () => printouts.forEach((printout) => printout.hide()));
