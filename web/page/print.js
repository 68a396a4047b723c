// Printing. A canvas prints blank, so the engine draws the scene as SVG, which takes its place.
import { byId, h, isTopLevel } from './dom.js';
import { blockingLearner } from './learners.js';
import { paperSizes, SHEET_SIZES, svgElement } from './paper.js';
import { current } from './runner.js';
import { on, rules, state, watch } from './store.js';

/** @typedef {import('./frame.js').Frame} Frame */

/** How often at most a sandbox draws its pictures ahead, in milliseconds. */
const REDRAW_INTERVAL = 2000;

/** The room that a caption takes on paper, in CSS pixels. */
const CAPTION_HEIGHT = 80;

/** A likely size, for a frame that is hidden and has none. */
const HIDDEN_SIZE = { width: 860, height: 560 };

/**
 * What to print while the engine cannot be asked.
 * @type {string[]}
 */
let prepared = [];

/**
 * The arguments of the engine's `still`. A dark scene is printed light.
 * @param {StillSize} size
 */
function stillRequest(size) {
  return { ...size, spec: state.theme === 'dark' ? `${rules.keyNames.theme}=light` : '' };
}

function sizes() {
  if (isTopLevel) return SHEET_SIZES;
  const { clientWidth, clientHeight } = document.documentElement;
  const hasSize = clientWidth > 0 && clientHeight > 0;
  const { width, height } = hasSize ? { width: clientWidth, height: clientHeight } : HIDDEN_SIZE;
  const hasCaption = byId('caption').offsetHeight > 0;
  return paperSizes(width, hasCaption ? height - CAPTION_HEIGHT : height);
}

/**
 * Draws the scene for paper.
 * @param {Frame} frame
 * @param {StillSize[]} wanted
 * @returns {Promise<string[]>}
 */
export const drawForPaper = (frame, wanted) =>
  Promise.all(wanted.map((size) => frame.call('still', stillRequest(size))));

/**
 * Draws the pictures ahead, for when the engine cannot be asked.
 * @param {Frame} frame
 */
export async function preparePrinting(frame) {
  prepared = blockingLearner() ? [] : await drawForPaper(frame, sizes());
}

/** The browser prints as soon as its event is handled, so this calls the stage with no message. */
function pictures() {
  const stage = current?.element.contentDocument?.defaultView;
  if (!stage) return prepared;
  return sizes().flatMap((size) => stage.infotrailHost.still?.(stillRequest(size)) ?? []);
}

function showPrintout() {
  const drawn = pictures().map(svgElement);
  removePrintout();
  if (drawn.length > 0) byId('window').before(h('div', { id: 'printout' }, ...drawn));
}

const removePrintout = () => document.getElementById('printout')?.remove();

/** In a sandbox the stage has an origin of its own, and can be reached only by messages. */
function keepPrepared() {
  let isDue = false;
  const prepare = () => {
    isDue = false;
    if (current) preparePrinting(current).catch(() => {}); // A new stage prepares again.
  };
  on('launched', prepare);
  watch((s) => [s.spec, s.data, s.progress, blockingLearner()], () => {
    if (!isDue) setTimeout(prepare, REDRAW_INTERVAL);
    isDue = true;
  });
}

export function connectPrinting() {
  addEventListener('beforeprint', showPrintout);
  addEventListener('afterprint', removePrintout);
  if (window.origin === 'null' && !isTopLevel) keepPrepared();
}
