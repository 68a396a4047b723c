// window.infotrail for the page that frames this one, by messages. It loads on the parent's first
// message. See docs/embedding.md.
import { byId, messageOf } from './dom.js';
import { hasImported } from './imports.js';
import { lendEngine } from './lend.js';
import { drawForPaper } from './print.js';
import { leaveRestingToHost } from './rest.js';
import { wake } from './runner.js';
import { sleep } from './sleep.js';
import { on, state } from './store.js';

const api = window.infotrail;
const METHODS = Object.keys(api).filter((name) => typeof api[name] === 'function');
const EVENTS = ['change', 'tick', 'error', 'pagekey'];

/**
 * The parent's origin, as its first message gave it.
 * @type {string | undefined}
 */
let parentOrigin;
/** Whether the parent is an <info-trail>. */
let parentIsElement = false;

/** @param {Message} message */
function post(message) {
  // A file or a sandbox has no origin to name.
  parent.postMessage(message, parentOrigin?.startsWith('http') ? parentOrigin : '*');
}

/**
 * @param {string} type
 * @param {object} [detail]
 */
const postEvent = (type, detail = {}) => post({ infotrail: 'event', type, detail });

/** @param {Event} event */
function forward(event) {
  const { type, detail } = /** @type {CustomEvent} */ (event);
  // A spec or an error can quote an imported file, so after an import the host must ask for them.
  const mayQuoteFile = hasImported && (type === 'change' || type === 'error');
  postEvent(type, mayQuoteFile ? {} : detail);
}

/** Tells the element how much of the engine has arrived, now and whenever that changes. */
function reportProgress() {
  const bar = /** @type {HTMLProgressElement} */ (byId('loaded'));
  const report = () => postEvent('progress', { fraction: bar.value });
  new MutationObserver(report).observe(bar, { attributeFilter: ['value'] });
  report();
}

/** Waits until the scene's work is done, or has stopped to wait for Start. */
async function workEnded() {
  const interval = 100; // milliseconds
  while (state.progress !== null) await new Promise((resolve) => setTimeout(resolve, interval));
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const handlers = {
  ...Object.fromEntries(METHODS.map((name) => [name, api[name]])),
  ready: () => api.ready,
  listen() {
    for (const type of EVENTS) api.addEventListener(type, forward);
  },

  // The rest serve <info-trail>.
  join() {
    parentIsElement = true;
    leaveRestingToHost();
    handlers.listen();
    reportProgress();
    on('wake', () => postEvent('wake'));
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, () => postEvent('use'));
    if (!byId('message').hidden) postEvent('error', { message: byId('message-text').textContent });
  },
  lend: () => api.ready.then(lendEngine),
  sleep,
  async wake() {
    await wake();
  },
  async drawForPaper(spec, sizes) {
    await api.open(spec);
    await api.pause();
    await workEnded();
    return drawForPaper(await wake(), sizes);
  },
};

/** @param {MessageEvent<Message>} event */
export async function answerParent({ origin, data: { infotrail: method, id, args = [] } }) {
  parentOrigin ??= origin;
  if (origin !== parentOrigin) return;
  try {
    if (!Object.hasOwn(handlers, method)) {
      const known = ['ready', 'listen', ...METHODS].join(', ');
      throw new Error(`there is no method "${method}": the methods are ${known}`);
    }
    if (!Array.isArray(args)) throw new Error(`args must be an array of ${method}'s arguments`);
    post({ infotrail: 'reply', id, value: await handlers[method](...args) });
  } catch (error) {
    post({ infotrail: 'reply', id, error: messageOf(error) });
  }
}

/**
 * Turns the slides, if the parent is a reveal.js deck. An <info-trail> passes the key on itself.
 * @param {string} key Page Up or Page Down.
 */
export function turnSlide(key) {
  if (parentIsElement) return;
  const method = key === 'PageDown' ? 'next' : 'prev';
  parent.postMessage(JSON.stringify({ method }), '*');
}
