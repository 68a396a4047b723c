// Reads how much memory a page holds.

const MB = 2 ** 20;

/** Runs in each document, and gives the top window its engine's `engineMemory` and `liveHeap()`. */
function exposeEngineMemory() {
  // A deeper frame holds the engine of the Embed dialog's preview.
  if (parent !== top) return;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    top.engineMemory = made.instance.exports.mem;
    const host = window.infotrailHost;
    const { started, answer } = host;
    host.started = (call, rules) => {
      const ownId = -1; // The shell's are never negative.
      top.liveHeap = () => new Promise((resolve) => {
        host.answer = (id, value) => (id === ownId ? resolve(value) : answer(id, value));
        call(ownId, 'liveHeap', {});
      });
      started(call, rules);
    };
    return made;
  };
}

/**
 * Call this before the page is opened. The function that it returns collects garbage, and then
 * gives the DOM's nodes and listeners, and these in MB:
 * - `engineLive`: what the engine still uses, which a leak makes grow;
 * - `enginePeak`: its WebAssembly memory, which never shrinks and so is the most it ever needed;
 * - `heap` and `buffers`: JavaScript's.
 * @param {import('playwright-core').Page} page
 */
export async function memoryGauge(page) {
  await page.addInitScript(exposeEngineMemory);
  const devTools = await page.context().newCDPSession(page);
  return async () => {
    const live = await page.evaluate(() => window.liveHeap());
    const peak = await page.evaluate(() => window.engineMemory.buffer.byteLength);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    return {
      engineLive: live / MB,
      enginePeak: peak / MB,
      heap: usedSize / MB,
      buffers: backingStorageSize / MB,
      nodes,
      listeners: jsEventListeners,
    };
  };
}
