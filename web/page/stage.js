// The stage: runs the engine, and speaks to the shell through one message port. It keeps nothing
// that the shell cannot give it again. The build puts Go's wasm_exec.js before it.
import { compiler } from './compile.js';

/**
 * What Ebiten asks of its context. A canvas keeps the context that was first made for it. The
 * engine smooths its own edges, so the browser's multisampling would only slow each frame.
 * @type {WebGLContextAttributes}
 */
const CONTEXT_OPTIONS = {
  alpha: true, premultipliedAlpha: true, stencil: true, antialias: false, depth: false,
};

/**
 * Makes a WebGL context while the engine downloads, since that takes time. Ebiten takes no canvas
 * from outside, so it is given this one in place of the first that it creates.
 * @returns {boolean} Whether Ebiten can run here.
 */
function prepareWebGL() {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', CONTEXT_OPTIONS);
  if (!context) return false;
  const create = document.createElement.bind(document);
  document.createElement = (/** @type {string} */ tag) => {
    if (tag !== 'canvas') return create(tag);
    document.createElement = create;
    return context.isContextLost() ? create(tag) : canvas;
  };
  return true;
}

/** Returns a function that shows SVG frames, skipping those that arrive while one is decoded. */
function svgScreen() {
  let shown = new Image();
  let nextSVG = '';
  let isDecoding = false;
  document.body.style.cssText = 'margin:0;overflow:hidden';
  document.body.append(shown);
  return async (/** @type {string} */ svg) => {
    nextSVG = svg;
    if (isDecoding) return;
    isDecoding = true;
    while (nextSVG) {
      const image = new Image();
      image.alt = '';
      image.style.cssText = 'display:block;width:100vw;height:100vh';
      image.src = URL.createObjectURL(new Blob([nextSVG], { type: 'image/svg+xml' }));
      nextSVG = '';
      await image.decode().catch(reportError);
      URL.revokeObjectURL(shown.src);
      shown.replaceWith(image);
      shown = image;
    }
    isDecoding = false;
  };
}

/**
 * Runs the engine until it stops.
 * @param {MessagePort} port
 * @param {{webgl: boolean}} options
 */
async function run(port, options) {
  /**
   * @param {string} type
   * @param {unknown} [value]
   */
  const send = (type, value) => port.postMessage({ type, value });
  send('loaded');

  // Ebiten would reload this document, which would lose the scene.
  addEventListener('webglcontextlost', (event) => {
    event.stopPropagation();
    send('lost');
  }, { capture: true });

  const go = new Go();
  // WebAssembly never gives memory back, so a large import must not leave garbage lying.
  go.env = { GOMEMLIMIT: '200MiB' };
  const engine = compiler(go);
  /**
   * The calls that come before the engine takes any.
   * @type {{id: number, method: string, args: object}[]}
   */
  const earlyCalls = [];
  port.onmessage = ({ data }) => {
    if (data?.method) earlyCalls.push(data);
    else engine.add(data);
  };

  const webgl = options.webgl && prepareWebGL();
  window.infotrailHost = {
    webgl,
    answer: (id, value) => port.postMessage({ id, value }),
    refuse: (id, name, message) => port.postMessage({ id, error: { name, message } }),
    state: (state) => send('state', state),
    tick: (cycle) => send('tick', cycle),
    progress: (fraction) => send('progress', fraction),
    workers: (message) => send('workers', message),
    svg: webgl ? () => {} : svgScreen(),
    started(call, rules) {
      send('started', rules);
      port.onmessage = ({ data }) => call(data.id, data.method, data.args);
      // Go is in the middle of this call, so the early ones wait until it rests.
      queueMicrotask(() => {
        for (const { id, method, args } of earlyCalls.splice(0)) call(id, method, args);
      });
    },
  };

  const instance = await engine.done.catch((error) => send('unreadable', error.message));
  if (!instance) return;
  await go.run(instance);
  throw new Error('it ended unexpectedly');
}

addEventListener('message', function begin({ source, ports: [port], data }) {
  if (source !== parent) return;
  removeEventListener('message', begin);
  run(port, data).catch((error) => port.postMessage({ type: 'stopped', value: error.message }));
});
