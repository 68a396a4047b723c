// window.infotrail: the page's interface for scripts. See docs/page.md.
import { call } from './engine.js';
import { on, presentSpec, watch } from './store.js';
import { taskQueue } from './tasks.js';

/**
 * @param {string} method
 * @param {object} [args]
 * @returns {Promise<string>} The spec that results.
 */
const change = async (method, args) => (await call(method, args)).spec;

/** @type {Record<string, (...args: any[]) => unknown>} */
const METHODS = {
  get: presentSpec,
  set: (spec) => change('set', { spec: String(spec) }),
  open: (spec) => change('open', { spec: String(spec) }),
  play: () => change('play'),
  pause: () => change('pause'),
  seek(cycle) {
    if (Number.isFinite(cycle)) return change('seek', { cycle });
    throw new TypeError(`seek takes a number of cycles, not ${String(cycle)}`);
  },
  move: (name) => change('move', { name: String(name) }),
  async export(format, options = {}) {
    const { produce } = await import('./produce.js');
    return produce(String(format).toLowerCase(), options);
  },
  readout: () => call('readout'),
  describe: () => call('describe'),
};

/** @param {Promise<void>} ready Resolves once the first scene is open. */
export function publishAPI(ready) {
  /** @type {Window['infotrail']} */
  const api = Object.assign(new EventTarget(), { ready });

  // Each call waits for the one before, so a script need not await them.
  const enqueue = taskQueue();
  void enqueue(() => ready);
  for (const [name, method] of Object.entries(METHODS)) {
    api[name] = (/** @type {unknown[]} */ ...args) => enqueue(() => method(...args));
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  const dispatch = (type, detail) => api.dispatchEvent(new CustomEvent(type, { detail }));
  watch((s) => s.spec, (spec) => dispatch('change', { spec }));
  on('tick', (cycle) => dispatch('tick', { cycle }));
  on('error', (message) => dispatch('error', { message }));
  on('pagekey', (key) => dispatch('pagekey', { key }));

  window.infotrail = api;
  if (parent !== window) connectParent();
}

/** Loads the bridge to the page that frames this one, when it is first needed. */
function connectParent() {
  /**
   * One promise serves all, so that messages keep their order.
   * @type {Promise<typeof import('./bridge.js')> | undefined}
   */
  let loading;
  const loadBridge = () => {
    loading ??= import('./bridge.js');
    return loading;
  };
  addEventListener('message', async (event) => {
    if (event.source !== parent || !event.data?.infotrail) return;
    const bridge = await loadBridge();
    await bridge.answerParent(event);
  });
  on('pagekey', async (key) => {
    const bridge = await loadBridge();
    bridge.turnSlide(key);
  });
}
