// The stage: runs the engine, and speaks to the shell through one message port.
// It keeps nothing that the shell cannot give it again.
{
  /** Whether Ebiten can run here. */
  const hasWebGL = () => {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    return Boolean(context);
  };

  /** Returns a function that shows SVG frames, skipping those that arrive while one is decoded. */
  const svgScreen = () => {
    let shown = new Image();
    let next = '';
    let busy = false;
    document.body.style.cssText = 'margin:0;overflow:hidden';
    document.body.append(shown);
    return async (/** @type {string} */ text) => {
      next = text;
      if (busy) return;
      busy = true;
      while (next) {
        const image = new Image();
        image.alt = '';
        image.style.cssText = 'display:block;width:100vw;height:100vh';
        image.src = URL.createObjectURL(new Blob([next], { type: 'image/svg+xml' }));
        next = '';
        await image.decode().catch(reportError);
        URL.revokeObjectURL(shown.src);
        shown.replaceWith(image);
        shown = image;
      }
      busy = false;
    };
  };

  /**
   * Runs the engine until it stops.
   * @param {MessagePort} port
   * @param {{engine: Uint8Array<ArrayBuffer>, webgl: boolean}} options The engine is gzipped.
   */
  const run = async (port, options) => {
    /** @param {string} type */
    const tell = (type) => (/** @type {unknown} */ value) => port.postMessage({ type, value });
    tell('loaded')(null);

    // Ebiten would reload this document, which would lose the scene.
    addEventListener('webglcontextlost', (event) => {
      event.stopPropagation();
      tell('lost')(null);
    }, true);

    const go = new Go();
    // WebAssembly never gives memory back, so a large import must not leave garbage lying.
    Object.assign(go, { env: { GOMEMLIMIT: '200MiB' } });
    const code = new Blob([options.engine]).stream().pipeThrough(new DecompressionStream('gzip'));
    const response = new Response(code, { headers: { 'Content-Type': 'application/wasm' } });
    const compiling = WebAssembly.instantiateStreaming(response, go.importObject);

    const webgl = options.webgl && hasWebGL();
    window.infotrailHost = {
      webgl,
      state: tell('state'),
      tick: tell('tick'),
      progress: tell('progress'),
      svg: webgl ? () => {} : svgScreen(),
      started(call) {
        port.onmessage = ({ data: { id, method, args } }) => call(method, args).then(
          (value) => port.postMessage({ id, value }),
          (error) => port.postMessage({ id, error: error.message }),
        );
        tell('started')(null);
      },
    };

    await go.run((await compiling).instance);
    throw new Error('it ended unexpectedly');
  };

  addEventListener('message', function begin({ source, ports: [port], data }) {
    if (source !== parent) return;
    removeEventListener('message', begin);
    run(port, data).catch((error) => port.postMessage({ type: 'stopped', value: error.message }));
  });
}
