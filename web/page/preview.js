// The Embed dialog's live preview, which has an engine of its own.
import { allowedCode } from './consent.js';
import { h, prefersReducedMotion } from './dom.js';
import { archive, engineBytes } from './files.js';
import { Frame } from './frame.js';
import { lendEngine } from './lend.js';
import { withKeys } from './link.js';
import { DEFAULT_WIDTH } from './snippets.js';
import { rules } from './store.js';

/** The room round the preview, both sides together, in CSS pixels. */
const MARGINS = 16;
/** A still has this many pixels to each CSS pixel, to be sharp on any screen. */
const STILL_RATIO = 2;

const FRAME_PROPERTIES = { title: 'Preview', inert: true, width: DEFAULT_WIDTH };

/**
 * @typedef {object} Viewer
 * @property {HTMLIFrameElement} frame
 * @property {Promise<boolean>} [refusal] Says whether the browser would not show the frame.
 * @property {(spec: string) => Promise<unknown>} open
 * @property {() => void} [close] Ends what would outlast the frame.
 * @property {(options: ExportOptions) => Promise<BlobPart>} png
 * @property {() => Promise<{text: string}>} describe
 */

/**
 * The site in a frame, as readers will get it.
 * @param {string} firstSpec
 * @returns {Promise<Viewer>}
 */
async function pageViewer(firstSpec) {
  const frame = h('iframe', { name: await lendEngine(), src: `index.html#${firstSpec}` });
  const loaded = new Promise((resolve) => {
    frame.onload = resolve;
  });
  async function api() {
    await loaded;
    const found = frame.contentWindow?.infotrail;
    if (!found) throw new Error('The preview could not be downloaded. Check the connection.');
    return found;
  }
  return {
    frame,
    // The browser's own error page has another origin.
    refusal: loaded.then(() => !frame.contentDocument),
    open: async (spec) => (await api()).open(spec),
    png: async (options) => (await api()).export('png', options),
    describe: async () => (await api()).describe(),
  };
}

/**
 * The picture alone, without the page's controls.
 * @returns {Promise<Viewer>}
 */
async function pictureViewer() {
  const stage = new Frame(await engineBytes(), true, () => {});
  /** @type {Call} */
  const call = (method, args) => stage.started.then(() => stage.call(method, args));
  return {
    frame: stage.element,
    open: (spec) => call('open', { spec, allow: allowedCode() }),
    close: () => stage.close(new Error('The preview was closed.')),
    png: async (options) => (await call('export', { ...options, format: 'png' })).bytes,
    describe: () => call('describe', {}),
  };
}

/** @param {string} spec */
const paused = (spec) => withKeys(spec, { [rules.keyNames.play]: 0 });

/** @param {string} firstSpec */
export async function livePreview(firstSpec) {
  // The single file may not frame itself, and a sandbox cannot call into a frame.
  const hasControls = !archive && window.origin !== 'null';
  let viewer = await (hasControls ? pageViewer(firstSpec) : pictureViewer());
  let { frame } = viewer;
  Object.assign(frame, FRAME_PROPERTIES);
  let isRefused = false;
  const image = h('img', { hidden: true });
  const element = h('div', { className: 'preview' }, frame, image);

  function scaleToFit() {
    const byWidth = (element.clientWidth - MARGINS) / DEFAULT_WIDTH;
    const byHeight = (element.clientHeight - MARGINS) / Number(frame.height);
    frame.style.scale = String(Math.min(byWidth, byHeight));
  }
  new ResizeObserver(scaleToFit).observe(element);

  /** A host may forbid frames of its pages. The picture alone can still be shown. */
  async function replaceIfRefused() {
    if (!await viewer.refusal) return;
    isRefused = true;
    viewer = await pictureViewer();
    frame.replaceWith(Object.assign(viewer.frame, FRAME_PROPERTIES, { height: frame.height }));
    frame = viewer.frame;
    scaleToFit();
  }

  return {
    element,
    hasControls,
    get isRefused() {
      return isRefused;
    },
    /**
     * @param {string} spec
     * @param {number} height
     */
    async show(spec, height) {
      image.hidden = true;
      frame.height = String(height);
      frame.style.visibility = '';
      scaleToFit();
      await replaceIfRefused();
      await viewer.open(prefersReducedMotion() ? paused(spec) : spec);
    },
    /**
     * @param {string} spec
     * @param {number} height
     */
    async showStill(spec, height) {
      await replaceIfRefused();
      await viewer.open(paused(spec));
      const png = await viewer.png({
        width: STILL_RATIO * DEFAULT_WIDTH,
        height: STILL_RATIO * height,
        layoutWidth: DEFAULT_WIDTH,
      });
      const { text } = await viewer.describe();
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(new Blob([png], { type: 'image/png' }));
      image.alt = text;
      image.hidden = false;
      frame.style.visibility = 'hidden';
      return { url: image.src, alt: text };
    },
    close() {
      viewer.close?.();
      URL.revokeObjectURL(image.src);
    },
  };
}
