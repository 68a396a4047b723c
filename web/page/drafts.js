// Text that has been typed in the code editor but not run. A draft belongs to the code from which
// it was edited, and shows whenever a learner has that code. Otherwise it is set aside, to be
// brought back from the editor's menu.
import { sessionList } from './storage.js';
import { emit, state } from './store.js';

const MAX_DRAFTS = 50;

/** @type {SessionList<Draft>} */
const drafts = sessionList('drafts');

/** Stands for the learner that a scene without any is about to get. */
export const NO_LEARNER = { name: '', code: '', isAllowed: true, error: null, printed: '' };

/**
 * @param {Draft} draft
 * @param {Learner} learner
 */
const belongsTo = (draft, learner) => draft.name === learner.name && draft.base === learner.code;

/** @param {Draft[]} list Newest first. */
function save(list) {
  drafts.write(list.slice(0, MAX_DRAFTS));
  emit('draft');
}

/** @param {Learner} learner */
export const draftOf = (learner) => drafts.read().find((draft) => belongsTo(draft, learner));

/**
 * A learner's text as the editor shows it.
 * @param {Learner} learner
 */
export const textOf = (learner) => draftOf(learner)?.code ?? learner.code;

/**
 * Keeps what has been typed. Text that is the learner's code needs no draft.
 * @param {Learner} learner
 * @param {string} code
 */
export function keepText(learner, code) {
  const others = drafts.read().filter((draft) => !belongsTo(draft, learner));
  const draft = { name: learner.name, base: learner.code, code, time: Date.now() };
  save(code === learner.code ? others : [draft, ...others]);
}

/**
 * Parts a learner from its draft, so that other text can take its place.
 * @param {Learner} learner
 */
export function setAside(learner) {
  const own = draftOf(learner);
  save(drafts.read().map((draft) => (draft === own ? { ...draft, base: null } : draft)));
}

/** The drafts that no learner of the scene shows, newest first. */
export function draftsSetAside() {
  const shown = state.learners.length > 0 ? state.learners : [NO_LEARNER];
  return drafts.read().filter((draft) => !shown.some((learner) => belongsTo(draft, learner)));
}

/**
 * Forgets the drafts that are set aside and have some text, which the editor now shows again.
 * @param {string} code
 */
export function forgetSetAside(code) {
  const same = draftsSetAside().filter((draft) => draft.code === code);
  save(drafts.read().filter((draft) => !same.includes(draft)));
}

/** What to tell a user who shares the scene while a learner has a draft, or else nothing. */
export function unrunWarning() {
  const names = state.learners.filter(draftOf).map(({ name }) => `“${name}”`);
  if (names.length === 0) return '';
  return `Your edits to ${names.join(' and ')} have not been run, so this has the earlier code. `
    + 'Press Run in the editor first.';
}

/** Whether leaving the page would lose a draft, since the browser stores nothing. */
export const hasUnsavedDrafts = () => !drafts.isStored() && drafts.read().length > 0;
