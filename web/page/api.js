// window.infotrail: the page's interface for scripts. See docs/page.md.
import { call } from './engine.js';
import { on, presentSpec, watch } from './store.js';

/**
 * @param {string} method
 * @param {object} [args]
 * @returns {Promise<string>} The spec that results.
 */
const change = async (method, args) => (await call(method, args)).spec;

/** @param {Promise<void>} ready */
export function publish(ready) {
  const api = Object.assign(new EventTarget(), {
    ready,
    get: () => ready.then(presentSpec),
    set: (/** @type {string} */ spec) => change('set', { spec: String(spec) }),
    open: (/** @type {string} */ spec) => change('open', { spec: String(spec) }),
    play: () => change('play'),
    pause: () => change('pause'),
    async seek(/** @type {number} */ cycle) {
      if (!Number.isFinite(cycle)) throw new TypeError(`seek takes a number of cycles, not ${String(cycle)}`);
      return change('seek', { cycle });
    },
    export: async (/** @type {string} */ format, /** @type {ExportOptions} */ options = {}) =>
      (await import('./produce.js')).produce(String(format).toLowerCase(), options),
    readout: () => call('readout'),
    describe: () => call('describe'),
  });

  /** @param {string} type @param {object} detail */
  const dispatch = (type, detail) => api.dispatchEvent(new CustomEvent(type, { detail }));
  watch((s) => s.spec, (spec) => dispatch('change', { spec }));
  on('tick', (cycle) => dispatch('tick', { cycle }));
  on('error', (message) => dispatch('error', { message }));
  on('pagekey', (key) => dispatch('pagekey', { key }));
  window.infotrail = api;

  if (parent === window) return;
  const bridge = () => import('./bridge.js');
  addEventListener('message', (event) => event.source === parent && event.data?.infotrail && bridge().then(({ hear }) => hear(event)));
  on('pagekey', (key) => bridge().then(({ turnSlide }) => turnSlide(key)));
}
