// Keeps the spec in the address, and opens the links that arrive there. At the top level each
// step of the page's history (history.js) has an entry in the browser's history, so Back is Undo.
import { isTopLevel, messageOf } from './dom.js';
import { call, showError } from './engine.js';
import { archive } from './files.js';
import {
  presentStep, restoreHistory, returnTo, snapshot, stepOnScreen, stepWithId,
} from './history.js';
import { showMessage } from './notices.js';
import { archivedData, newId, savedHistory, saveHistory } from './storage.js';
import { on, state, watch, withoutClock } from './store.js';

/** Milliseconds between rewrites of one entry. Safari refuses more than 100 in 30 seconds. */
const REWRITE_INTERVAL = 400;
/** The same, while only the cycle changes. */
const PLAYING_INTERVAL = 2000;

/** @typedef {'pushState' | 'replaceState'} HistoryMethod */

/**
 * The scene of an address without a spec.
 * @type {Scene}
 */
export const defaultScene = {
  spec: (archive ?? document.documentElement.dataset).spec ?? '',
  data: archivedData,
};

/**
 * Names this history in storage and in its entries. A reload keeps it, unless the history was not
 * saved: the old entries are then only links.
 * @type {string}
 */
const visit = savedHistory(history.state?.visit) ? history.state.visit : newId();

/** While a bad link's message shows, the address stays as it was typed. */
let showsBadLink = false;
/** How many of the browser's moves the scene has still to follow. */
let movesToFollow = 0;
/**
 * The step whose entry the browser is on its way to.
 * @type {Step | undefined}
 */
let destination;
/** The highest id of a step that the address has shown. A higher one needs a new entry. */
let newestId = 0;
/** Whether the entry was rewritten a moment ago, and whether it needs rewriting again. */
let isThrottled = false;
let isRewriteDue = false;
/** The address's # part when it was last read or written. Any other is a link to be opened. */
let knownHash = location.hash;

/** The id of the step that the browser's present entry shows, if it is one of this history's. */
const stepIdInEntry = () => (history.state?.visit === visit ? history.state.step : undefined);

const presentEntryKey = () => window.navigation?.currentEntry?.key;

/** A link to the present scene. */
export const presentLink = () => `${location.href.split('#')[0]}#${state.spec}`;

/**
 * The scene of a spec, with the file that it names if that is on show or saved in this page.
 * @param {string} spec
 * @returns {Scene}
 */
function sceneOf(spec) {
  const name = new URLSearchParams(spec).get('data');
  const data = [presentStep()?.data, archivedData].find((file) => file?.name === name);
  return { spec, data };
}

const sceneInAddress = () => (knownHash ? sceneOf(knownHash.slice(1)) : defaultScene);

/**
 * The scene to start on: the one that a reload left, or else the address's.
 * @returns {Scene}
 */
export function firstScene() {
  const saved = savedHistory(visit);
  if (saved) {
    const index = saved.steps.findIndex(({ id }) => id === stepIdInEntry());
    const step = saved.steps[index];
    restoreHistory(step ? { ...saved, index } : saved);
    newestId = saved.steps.at(-1)?.id ?? 0;
    if (step) return { spec: step.spec, data: step.data };
  }
  const query = location.search.slice(1);
  return query ? { ...sceneInAddress(), query } : sceneInAddress();
}

function save() {
  if (presentStep()) saveHistory(visit, snapshot());
}

/**
 * @param {HistoryMethod} method
 * @param {number | undefined} stepId
 * @param {string} address
 */
function setEntry(method, stepId, address) {
  try {
    history[method]({ visit, step: stepId }, '', address);
  } catch {
    // Some frames, such as those made with srcdoc, may not change their address.
  }
}

/**
 * @param {HistoryMethod} method
 * @param {Step} step
 */
function writeStep(method, step) {
  setEntry(method, step.id, presentLink());
  knownHash = location.hash;
  step.entry = presentEntryKey();
  save();
}

/**
 * Rewrites the present entry, now or once the interval has passed.
 * @param {Step} step
 */
function rewriteEntry(step) {
  isRewriteDue = isThrottled; // A rewrite that comes too soon is left to the timer below.
  const isUpToDate = knownHash === `#${state.spec}` && stepIdInEntry() === step.id;
  if (isThrottled || isUpToDate) return;
  writeStep('replaceState', step);
  isThrottled = true;
  setTimeout(() => {
    isThrottled = false;
    if (isRewriteDue) updateAddress();
  }, REWRITE_INTERVAL);
}

/**
 * Sends the browser to a step's own entry. Counting entries back could leave the site, so this
 * needs the Navigation API, and an entry that still exists.
 * @param {Step} step
 * @returns {boolean} Whether the browser is on its way.
 */
function goToEntry(step) {
  const { navigation } = window;
  if (!navigation || !step.entry || step.entry === presentEntryKey()) return false;
  if (!navigation.entries().some(({ key }) => key === step.entry)) return false;

  destination = step;
  const { committed, finished } = navigation.traverseTo(step.entry);
  finished.catch(() => {}); // It rejects whenever `committed` does, which is handled here.
  committed.catch(() => {
    destination = undefined;
    step.entry = undefined;
    updateAddress();
  });
  return true;
}

/** Brings the browser's history and address to the present step. */
function updateAddress() {
  const step = stepOnScreen();
  const browserIsMoving = movesToFollow > 0 || destination || location.hash !== knownHash;
  if (!step || showsBadLink || browserIsMoving) return;

  const isNew = step.id > newestId;
  newestId = Math.max(newestId, step.id);
  if (isTopLevel && isNew) {
    // An entry without a step was made by a link, and belongs to the step that the link opened.
    writeStep(stepIdInEntry() ? 'pushState' : 'replaceState', step);
    return;
  }
  const isOnItsWay = isTopLevel && goToEntry(step);
  if (!isOnItsWay) rewriteEntry(step);
}

function forgetBadLink() {
  showsBadLink = false;
  updateAddress();
}

/** @param {{spec: string, message: string}} link */
function showBadLink({ spec, message }) {
  showsBadLink = true;
  showMessage(`This link could not be opened: ${message}`, {
    link: spec,
    actions: [{ label: 'Open', run: (corrected) => openLink(sceneOf(corrected)) }],
    dismissed: forgetBadLink,
  });
}

/** @param {Scene} scene */
async function openLink(scene) {
  try {
    await call('open', scene, { isLink: true });
  } catch (error) {
    showBadLink({ spec: scene.spec, message: messageOf(error) });
  }
}

/** Follows the browser to another entry: by Back or Forward, or by a new link. */
async function followBrowser() {
  const wasSentHere = destination !== undefined && destination.entry === presentEntryKey();
  const isSameLink = history.state === null && location.hash === knownHash;
  destination = undefined;
  knownHash = location.hash;
  if (!wasSentHere && !isSameLink) {
    movesToFollow++;
    await openPresentEntry();
    movesToFollow--;
  }
  updateAddress();
}

async function openPresentEntry() {
  const id = stepIdInEntry();
  if (stepWithId(id)) {
    await returnTo(() => stepWithId(id)).catch(showError);
    return;
  }
  // The entry has no step yet, but it names the visit, so that a reload keeps the history.
  setEntry('replaceState', undefined, location.href);
  await openLink(sceneInAddress());
}

export function connectAddress() {
  // While playing, the selected value changes once in each interval, and not with each cycle.
  watch((s) => {
    if (!s.timeline?.playing) return s.spec;
    return [withoutClock(s.spec), Math.floor(Date.now() / PLAYING_INTERVAL)];
  }, updateAddress);
  on('launched', updateAddress);
  on('badlink', showBadLink);
  on('changed', forgetBadLink);
  addEventListener('popstate', followBrowser);
  addEventListener('pagehide', save);
}
