// Keeps the spec in the address, and opens the links that arrive there. At the
// top level each step of the history has an entry in the browser's, so Back is Undo.
import { messageOf } from './dom.js';
import { call, report } from './engine.js';
import { archive } from './files.js';
import { presentStep, resume, returnTo, snapshot, stepOnScreen, stepWithId } from './history.js';
import { say } from './notices.js';
import { archived, atTop, newId, savedHistory, saveHistory } from './storage.js';
import { on, settled, state, watch } from './store.js';

/** Milliseconds between rewrites of one entry. Safari refuses more than 100 in 30 seconds. */
const INTERVAL = 400;
/** The same, while only the cycle changes. */
const PLAYING_INTERVAL = 2000;

/** The scene of an address without a spec. @type {Scene} */
export const home = { spec: (archive ?? document.documentElement.dataset).spec ?? '', data: archived };

/**
 * Names this history in storage and in its entries. A reload keeps it, unless the
 * history was not saved: the old entries are then only links.
 * @type {string}
 */
const visit = savedHistory(history.state?.visit) ? history.state.visit : newId();

/** The id of the step that the browser's present entry shows, if it is one of this history's. */
const stepInEntry = () => (history.state?.visit === visit ? history.state.step : undefined);

/** While a bad link's message shows, the address stays as it was typed. */
let held = false;
/** How many of the browser's moves the scene has still to follow. */
let arrivals = 0;
/** The step whose entry the browser has been sent to. @type {Step | undefined} */
let awaited;
/** The highest id among the steps that have had their chance of an entry. */
let newestId = 0;
let resting = false;
let due = false;
/** The address's spec when it was last read or written. A different one is a link still to be opened. */
let known = location.hash;

/** The scene of a spec, with the file that it names if that is on show or saved in this page. @param {string} spec @returns {Scene} */
function sceneOf(spec) {
  const name = new URLSearchParams(spec).get('data');
  return { spec, data: [presentStep()?.data, archived].find((file) => file && file.name === name) };
}

const sceneInAddress = () => (known ? sceneOf(known.slice(1)) : home);

/**
 * The scene to start on: the one that a reload left, or else the address's.
 * @returns {Scene}
 */
export function firstScene() {
  const saved = savedHistory(visit);
  if (saved) {
    const index = saved.steps.findIndex(({ id }) => id === stepInEntry());
    resume(index < 0 ? saved : { ...saved, index });
    newestId = saved.steps.at(-1)?.id ?? 0;
    if (index >= 0) return { spec: saved.steps[index].spec, data: saved.steps[index].data };
  }
  // A link that Infotrail wrote is complete, whatever stands before its #.
  const query = known.startsWith('#v=') ? '' : location.search.slice(1);
  return query ? { ...sceneInAddress(), query } : sceneInAddress();
}

/** A link to the present scene. */
export const link = () => `${location.href.split('#')[0]}#${state.spec}`;

function save() {
  if (presentStep()) saveHistory(visit, snapshot());
}

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {number | undefined} step The id of the entry's step.
 * @param {string} address
 */
function stamp(how, step, address) {
  try {
    history[how]({ visit, step }, '', address);
  } catch {
    // Some frames, such as those made with srcdoc, may not change their address.
  }
}

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {Step} step
 */
function write(how, step) {
  stamp(how, step.id, link());
  known = location.hash;
  step.entry = window.navigation?.currentEntry?.key;
  save();
}

/** Rewrites the present entry, now or after a rest. @param {Step} step */
function rewrite(step) {
  due = resting;
  if (resting || (known === `#${state.spec}` && stepInEntry() === step.id)) return;
  write('replaceState', step);
  resting = true;
  setTimeout(() => {
    resting = false;
    if (due) mirror();
  }, INTERVAL);
}

/**
 * Sends the browser to a step's own entry. Counting entries back could leave the
 * site, so this needs the Navigation API, and an entry that still exists.
 * @param {Step} step
 * @returns {boolean} Whether the browser is on its way.
 */
function traverse(step) {
  const { navigation } = window;
  const isElsewhere = step.entry !== navigation?.currentEntry?.key && navigation?.entries().some(({ key }) => key === step.entry);
  if (!navigation || !step.entry || !isElsewhere) return false;
  awaited = step;
  const { committed, finished } = navigation.traverseTo(step.entry);
  finished.catch(() => {});
  committed.catch(() => {
    awaited = step.entry = undefined;
    mirror();
  });
  return true;
}

/** Brings the browser's history and address to the present step. */
function mirror() {
  const step = stepOnScreen();
  if (!step || held || arrivals || awaited || location.hash !== known) return;
  const isNew = step.id > newestId;
  newestId = Math.max(newestId, step.id);
  if (!atTop) rewrite(step);
  // An entry without a step was made by a link, and belongs to the step that it opened.
  else if (isNew) write(stepInEntry() ? 'pushState' : 'replaceState', step);
  else if (!traverse(step)) rewrite(step);
}

function release() {
  held = false;
  mirror();
}

/** @param {{spec: string, message: string}} bad */
function refuse({ spec, message }) {
  held = true;
  const retry = { label: 'Open', run: (/** @type {string} */ text) => open(sceneOf(text)) };
  say(`This link could not be opened: ${message}`, { link: spec, actions: [retry], dismissed: release });
}

/** @param {Scene} scene */
const open = (scene) => call('open', scene, { isLink: true }).catch((error) => refuse({ spec: scene.spec, message: messageOf(error) }));

/** Follows the browser to another entry: by Back or Forward, or by a new link. */
async function arrive() {
  const id = stepInEntry();
  const wasSent = awaited !== undefined && awaited.entry === window.navigation?.currentEntry?.key;
  const isSameLink = history.state === null && location.hash === known;
  awaited = undefined;
  known = location.hash;
  if (!wasSent && !isSameLink) {
    arrivals++;
    if (stepWithId(id)) {
      await returnTo(() => stepWithId(id)).catch(report);
    } else {
      stamp('replaceState', undefined, location.href); // it has no step yet, but a reload keeps the history
      await open(sceneInAddress());
    }
    arrivals--;
  }
  mirror();
}

export function keepAddress() {
  watch((s) => (s.timeline?.playing ? [settled(s), Math.floor(Date.now() / PLAYING_INTERVAL)] : s.spec), mirror);
  on('launched', mirror);
  on('badlink', refuse);
  on('changed', release);
  addEventListener('popstate', arrive);
  addEventListener('pagehide', save);
}
