// Keeps the spec in the address, and opens the links that arrive there. At the
// top level each step of the history has an entry in the browser's, so Back is Undo.
import { messageOf } from './dom.js';
import { call, report } from './engine.js';
import { archive } from './files.js';
import { presentStep, resume, returnTo, stepsToSave, stepWithId } from './history.js';
import { say } from './notices.js';
import { archived, atTop, newId, savedSteps, saveSteps } from './storage.js';
import { on, settled, state, watch } from './store.js';

/** Milliseconds between rewrites of one entry. Safari refuses more than 100 in 30 seconds. */
const INTERVAL = 400;
/** The same, while only the cycle changes. */
const PLAYING_INTERVAL = 2000;

/** The scene of an address without a spec. @type {Scene} */
export const home = { spec: (archive ?? document.documentElement.dataset).spec ?? '', data: archived };

/** Names this history in storage and in its entries. A reload keeps it. @type {string} */
const visit = history.state?.visit ?? newId();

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

/** The scene of a spec, with the single file's own data if it names that. @param {string} spec @returns {Scene} */
function sceneOf(spec) {
  const isArchived = new URLSearchParams(spec).get('data') === archived?.name;
  return { spec, data: isArchived ? archived : undefined };
}

const sceneInAddress = () => (known ? sceneOf(known.slice(1)) : home);

/**
 * The scene to start on: the one that a reload left, or else the address's.
 * @returns {Scene}
 */
export function firstScene() {
  const steps = savedSteps(visit);
  const step = steps.find(({ id }) => id === history.state?.step);
  if (step) {
    resume(steps, step);
    newestId = Math.max(...steps.map(({ id }) => id));
    return { spec: step.spec, data: step.data };
  }
  // A link that Infotrail wrote is complete, whatever stands before its #.
  const query = known.startsWith('#v=') ? '' : location.search.slice(1);
  return query ? { ...sceneInAddress(), query } : sceneInAddress();
}

/** A link to the present scene. */
export const link = () => `${location.href.split('#')[0]}#${state.spec}`;

function save() {
  if (atTop && presentStep() && !saveSteps(visit, stepsToSave(false))) saveSteps(visit, stepsToSave(true));
}

/**
 * @param {'pushState' | 'replaceState'} how
 * @param {Step} step
 */
function write(how, step) {
  try {
    history[how]({ visit, step: step.id }, '', link());
  } catch {
    // Some frames, such as those made with srcdoc, may not change their address.
  }
  known = location.hash;
  step.entry = window.navigation?.currentEntry?.key;
  save();
}

/** Rewrites the present entry, now or after a rest. @param {Step} step */
function rewrite(step) {
  due = resting;
  if (resting || (known === `#${state.spec}` && history.state?.step === step.id)) return;
  write('replaceState', step);
  resting = true;
  setTimeout(() => {
    resting = false;
    if (due) follow();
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
    follow();
  });
  return true;
}

/** Brings the browser's history and address to the present step. */
function follow() {
  const step = presentStep();
  if (!step || held || arrivals || awaited || location.hash !== known) return;
  const isNew = step.id > newestId;
  newestId = Math.max(newestId, step.id);
  if (!atTop) rewrite(step);
  // An entry without a step was made by a link, and belongs to the step that it opened.
  else if (isNew) write(history.state?.step ? 'pushState' : 'replaceState', step);
  else if (!traverse(step)) rewrite(step);
}

function release() {
  held = false;
  follow();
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
  const id = history.state?.visit === visit ? history.state.step : undefined;
  const wasSent = awaited !== undefined && awaited.entry === window.navigation?.currentEntry?.key;
  const isSameLink = id === undefined && location.hash === known;
  awaited = undefined;
  known = location.hash;
  if (!wasSent && !isSameLink) {
    arrivals++;
    if (stepWithId(id)) {
      await returnTo(() => stepWithId(id)).catch(report);
    } else {
      if (id !== undefined) history.replaceState(null, ''); // its step is gone, so it is only a link
      await open(sceneInAddress());
    }
    arrivals--;
  }
  follow();
}

export function keepAddress() {
  // After the history has taken in the same change.
  const followSoon = () => setTimeout(follow);
  watch((s) => (s.timeline?.playing ? [settled(s), Math.floor(Date.now() / PLAYING_INTERVAL)] : s.spec), followSoon);
  on('launched', follow);
  on('badlink', refuse);
  on('changed', release);
  addEventListener('popstate', arrive);
  addEventListener('pagehide', save);
}
