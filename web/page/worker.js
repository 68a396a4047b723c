// A Web Worker: runs cmd/worker, which plays the runs of long jobs.
self.onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
};
