// window.infotrail for the page that frames this one, by messages. It loads on
// the parent's first message. See docs/embedding.md.
import { byId, messageOf } from './dom.js';
import { wake } from './engine.js';
import { hasImported } from './imports.js';
import { lend } from './lend.js';
import { sleep } from './sleep.js';
import { on } from './store.js';

const api = window.infotrail;
const METHODS = ['get', 'set', 'open', 'play', 'pause', 'seek', 'export', 'readout', 'describe'];

/** The parent's origin, as its first message gave it. @type {string | undefined} */
let host;
/** Whether the parent is an <info-trail>. */
let joined = false;

/** A file or a sandbox has no origin to name. @param {Message} message */
const post = (message) => parent.postMessage(message, host?.startsWith('http') ? host : '*');

/** @param {string} type @param {object} [detail] */
const tell = (type, detail = {}) => post({ infotrail: 'event', type, detail });

/** A spec or an error can quote an imported file, so after an import the host must ask for them. @param {Event} event */
function forward(event) {
  const { type, detail } = /** @type {CustomEvent} */ (event);
  tell(type, hasImported && (type === 'change' || type === 'error') ? {} : detail);
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const answers = {
  ...Object.fromEntries(METHODS.map((name) => [name, api[name]])),
  ready: () => api.ready,
  listen() {
    for (const type of ['change', 'tick', 'error', 'pagekey']) api.addEventListener(type, forward);
  },

  // The rest serve <info-trail>.
  join() {
    joined = true;
    answers.listen();
    on('wake', () => tell('wake'));
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, () => tell('use'));
    if (!byId('message').hidden) tell('error', { message: byId('message-text').textContent });
  },
  lend: () => api.ready.then(lend),
  sleep,
  wake: () => wake().then(() => {}),
};

/** Answers a message from the parent. @param {MessageEvent<Message>} event */
export async function hear({ origin, data: { infotrail: method, id, args = [] } }) {
  if (origin !== (host ??= origin)) return;
  try {
    if (!Object.hasOwn(answers, method)) throw new Error(`there is no method "${method}": the methods are ready, listen, ${METHODS.join(', ')}`);
    if (!Array.isArray(args)) throw new Error(`args must be an array of ${method}'s arguments`);
    post({ infotrail: 'reply', id, value: await answers[method](...args) });
  } catch (error) {
    post({ infotrail: 'reply', id, error: messageOf(error) });
  }
}

/**
 * Turns the slides, if the parent is a reveal.js deck. An <info-trail> passes the key on itself.
 * @param {string} key Page Up or Page Down.
 */
export function turnSlide(key) {
  if (!joined) parent.postMessage(JSON.stringify({ method: key === 'PageDown' ? 'next' : 'prev' }), '*');
}
