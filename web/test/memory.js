// Reads how much memory a page holds.

/**
 * Call this before the page is opened. The function that it returns gives the
 * engine's memory and the JavaScript heap in MB, and the DOM's nodes and listeners.
 * @param {import('playwright-core').Page} page
 */
export async function memoryGauge(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      if (parent === top) top.engineMemory = made.instance.exports.mem; // not the engine of the Embed dialog's preview
      return made;
    };
  });
  const devTools = await page.context().newCDPSession(page);
  return async () => {
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    const engine = await page.evaluate(() => window.engineMemory.buffer.byteLength);
    return { engine: engine / 2 ** 20, heap: usedSize / 2 ** 20, buffers: backingStorageSize / 2 ** 20, nodes, listeners: jsEventListeners };
  };
}
