// window.infotrail: the page's interface for scripts. See docs/page.md.
import { taskQueue } from './tasks.js';
import { call } from './engine.js';
import { on, presentSpec, watch } from './store.js';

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
    if (!Number.isFinite(cycle)) throw new TypeError(`seek takes a number of cycles, not ${String(cycle)}`);
    return change('seek', { cycle });
  },
  export: async (format, options = {}) => (await import('./produce.js')).produce(String(format).toLowerCase(), options),
  readout: () => call('readout'),
  describe: () => call('describe'),
};

/** @param {Promise<void>} ready */
export function publish(ready) {
  /** @type {Window['infotrail']} */
  const api = Object.assign(new EventTarget(), { ready });
  // Each call waits for the one before, so a script need not await them.
  const inOrder = taskQueue();
  void inOrder(() => ready);
  for (const [name, method] of Object.entries(METHODS)) api[name] = (/** @type {unknown[]} */ ...args) => inOrder(() => method(...args));

  /** @param {string} type @param {object} detail */
  const dispatch = (type, detail) => api.dispatchEvent(new CustomEvent(type, { detail }));
  watch((s) => s.spec, (spec) => dispatch('change', { spec }));
  on('tick', (cycle) => dispatch('tick', { cycle }));
  on('error', (message) => dispatch('error', { message }));
  on('pagekey', (key) => dispatch('pagekey', { key }));
  window.infotrail = api;

  if (parent === window) return;
  /** One promise, so that messages keep their order. @type {Promise<typeof import('./bridge.js')> | undefined} */
  let loading;
  const bridge = () => (loading ??= import('./bridge.js'));
  addEventListener('message', (event) => event.source === parent && event.data?.infotrail && bridge().then(({ hear }) => hear(event)));
  on('pagekey', (key) => bridge().then(({ turnSlide }) => turnSlide(key)));
}
