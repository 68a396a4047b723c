// The stage: runs the engine, and speaks to the shell through one message port. It keeps nothing
// that the shell cannot give it again. The build puts Go's wasm_exec.js before it.
import { isInflated } from './download.js';

/** Whether Ebiten can run here. */
function hasWebGL() {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(context);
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

/** @param {Bytes} start The engine's first bytes. */
const inflaterFor = (start) =>
  (isInflated(start) ? new TransformStream() : new DecompressionStream('gzip'));

/**
 * The engine's code, inflated as it arrives. The port's first messages are its pieces, then null.
 * @param {MessagePort} port
 * @returns {Promise<ReadableStream<Bytes>>}
 */
function receiveEngine(port) {
  return new Promise((resolve) => {
    /** @type {ReadableStream<Bytes>} */
    const pieces = new ReadableStream({
      start(controller) {
        port.onmessage = (/** @type {MessageEvent<Bytes | null>} */ { data: piece }) => {
          if (piece) controller.enqueue(piece);
          else controller.close();
          const isFirst = piece && !pieces.locked;
          if (isFirst) resolve(pieces.pipeThrough(inflaterFor(piece)));
        };
      },
    });
  });
}

/**
 * @param {MessagePort} port
 * @param {Go} go
 */
async function compile(port, go) {
  const headers = { 'Content-Type': 'application/wasm' };
  const response = new Response(await receiveEngine(port), { headers });
  return WebAssembly.instantiateStreaming(response, go.importObject);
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
  const compiling = compile(port, go);

  const webgl = options.webgl && hasWebGL();
  window.infotrailHost = {
    webgl,
    answer: (id, value) => port.postMessage({ id, value }),
    refuse: (id, name, message) => port.postMessage({ id, error: { name, message } }),
    state: (state) => send('state', state),
    tick: (cycle) => send('tick', cycle),
    progress: (fraction) => send('progress', fraction),
    svg: webgl ? () => {} : svgScreen(),
    started(call, rules) {
      port.onmessage = ({ data }) => call(data.id, data.method, data.args);
      send('started', rules);
    },
  };

  const compiled = await compiling.catch((error) => {
    port.onmessage = null;
    send('unreadable', error.message);
  });
  if (!compiled) return;
  await go.run(compiled.instance);
  throw new Error('it ended unexpectedly');
}

addEventListener('message', function begin({ source, ports: [port], data }) {
  if (source !== parent) return;
  removeEventListener('message', begin);
  run(port, data).catch((error) => port.postMessage({ type: 'stopped', value: error.message }));
});
