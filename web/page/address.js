// Keeps the spec in the address, and opens the links that arrive there.
import { messageOf } from './dom.js';
import { call } from './engine.js';
import { archive, decode } from './files.js';
import { hush, say } from './notices.js';
import { on, settled, state, watch } from './store.js';

/** Milliseconds between writes. Safari refuses more than 100 in 30 seconds. */
const INTERVAL = 400;
/** The same, while only the cycle changes. */
const PLAYING_INTERVAL = 2000;

const saved = archive?.data && { name: archive.data.name, bytes: decode(archive.data.base64) };

/** The scene of an address without a spec. @type {Scene} */
export const home = { spec: (archive ?? document.documentElement.dataset).spec ?? '', data: saved };

/** While a bad link's message shows, the address stays as it was typed. */
let held = false;
let resting = false;
let due = false;
/** The address's spec when it was last read or written. A different one is a link still to be opened. */
let known = '';

/**
 * The scene that the address asks for. Data saved in a single file is no part
 * of any link, so the history entry records whether it was on screen.
 * @returns {Scene}
 */
export function addressed() {
  known = location.hash;
  return known ? { spec: known.slice(1), data: history.state?.saved ? saved : undefined } : home;
}

/** A link to the present scene. */
export const link = () => `${location.href.split('#')[0]}#${state.spec}`;

function write() {
  due = resting;
  if (held || resting || location.hash !== known || known === `#${state.spec}`) return;
  try {
    history.replaceState({ saved: Boolean(saved && state.data?.name === saved.name) }, '', link());
  } catch {
    // Some frames, such as those made with srcdoc, may not change their address.
  }
  known = location.hash;
  resting = true;
  setTimeout(() => {
    resting = false;
    if (due) write();
  }, INTERVAL);
}

function release() {
  held = false;
  write();
}

/** @param {{spec: string, message: string}} bad */
function refuse({ spec, message }) {
  held = true;
  say(`This link could not be opened: ${message}`, { link: spec, label: 'Open', run: (text) => open({ spec: text }), dismissed: release });
}

/** @param {Scene} scene */
async function open(scene) {
  held = true;
  try {
    await call('open', scene);
  } catch (error) {
    refuse({ spec: scene.spec, message: messageOf(error) });
  }
}

export function keepAddress() {
  watch((s) => (s.timeline?.playing ? [settled(s), Math.floor(Date.now() / PLAYING_INTERVAL)] : s.spec), write);
  on('badlink', refuse);
  on('changed', () => {
    hush();
    release();
  });
  addEventListener('hashchange', () => open(addressed()));
}
