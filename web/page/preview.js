// The Embed dialog's live preview, which has an engine of its own.
import { h } from './dom.js';
import { archive, engineBytes } from './files.js';
import { Frame } from './frame.js';
import { lend } from './lend.js';
import { WIDTH } from './snippets.js';
import { without } from './store.js';

/** @typedef {{frame: HTMLIFrameElement, call: (method: string, args: any) => Promise<any>}} Second */

/** The site in a frame, as readers will get it. @param {string} spec @returns {Promise<Second>} */
async function wholePage(spec) {
  const frame = h('iframe', { name: await lend(), src: `index.html#${spec}` });
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  return {
    frame,
    async call(method, args) {
      await loaded;
      const api = frame.contentWindow?.infotrail;
      if (!api) throw new Error('The preview could not be downloaded. Check the connection.');
      return method === 'export' ? api.export(args.format, args) : api[method](args.spec);
    },
  };
}

/** The picture alone: the single file may not frame itself, and a sandbox cannot call into a frame. @returns {Promise<Second>} */
async function pictureOnly() {
  const stage = new Frame(await engineBytes(), true, () => {});
  return { frame: stage.element, call: (method, args) => stage.started.then(() => stage.call(method, args)) };
}

/** @param {string} spec The first scene. */
export async function livePreview(spec) {
  const isWhole = !archive && window.origin !== 'null';
  const { frame, call } = await (isWhole ? wholePage(spec) : pictureOnly());
  Object.assign(frame, { title: 'Preview', inert: true, width: WIDTH });
  const image = h('img', { hidden: true });
  const element = h('div', { className: 'preview' }, frame, image);
  const fit = () => (frame.style.scale = String(Math.min((element.clientWidth - 16) / WIDTH, (element.clientHeight - 16) / Number(frame.height))));
  new ResizeObserver(fit).observe(element);

  /** @param {string} text */
  const paused = (text) => `${without(text, 'play')}&play=0`;

  return {
    element,
    isWhole,
    /** Shows a scene. @param {string} next @param {number} height */
    async show(next, height) {
      image.hidden = true;
      Object.assign(frame, { height }).style.visibility = '';
      fit();
      await call('open', { spec: matchMedia('(prefers-reduced-motion: reduce)').matches ? paused(next) : next });
    },
    /** Shows a scene's still, drawn at twice the size. @param {string} next @param {number} height */
    async still(next, height) {
      await call('open', { spec: paused(next) });
      const png = await call('export', { format: 'png', width: 2 * WIDTH, height: 2 * height, layoutWidth: WIDTH });
      const { text } = await call('describe', {});
      URL.revokeObjectURL(image.src);
      Object.assign(image, { hidden: false, alt: text, src: URL.createObjectURL(new Blob([png], { type: 'image/png' })) });
      frame.style.visibility = 'hidden';
      return { url: image.src, alt: image.alt };
    },
    close: () => URL.revokeObjectURL(image.src),
  };
}
