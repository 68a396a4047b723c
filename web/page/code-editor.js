// The editor of the user's own learners, beside the picture. It shows one of the scene's learners,
// with any draft of it (drafts.js), and follows the scene through Undo, tabs and links.
import { allow, setLearner, waitingLearners } from './code-changes.js';
import { CodeField } from './code-field.js';
import { reminder, shareActions } from './code-share.js';
import { isStarter, startMenu } from './code-starts.js';
import { codeRunBefore } from './consent.js';
import { problemText } from './dialog.js';
import { button, byId, firstClick, focusPicture, h, messageOf, setText } from './dom.js';
import {
  draftOf, draftsSetAside, forgetSetAside, keepText, NO_LEARNER, setAside, textOf,
} from './drafts.js';
import { inTurn } from './engine.js';
import { current } from './runner.js';
import { emit, on, rules, state, watch } from './store.js';
import { retryWorkers } from './workers.js';

const WORDS = {
  waiting: 'This code came with a link or a file, and has not run. Read it, and press Run to see '
    + 'it play.',
  edited: 'Not run yet. The picture and the link have the earlier code.',
  setAside: 'Your edits that were not run are kept under “Start from”.',
};

/**
 * The learner on show.
 * @type {Learner}
 */
let shown = NO_LEARNER;
/**
 * The names that the scene's learners had when the editor last looked.
 * @type {string[]}
 */
let knownNames = [];
/** Why the engine refused the last change, until the next edit. */
let refusal = '';
/** While the editor changes the scene, its text stays as the user has it. */
let isChanging = false;

const field = new CodeField((text) => {
  refusal = '';
  keepText(shown, text);
});
const chooser = h('select', { 'aria-label': 'Learner to edit' });
const nameField = h('input', { type: 'text', spellcheck: false, autocomplete: 'off' });
const starts = startMenu(startFrom);
const runButton = button('Run', firstClick(run), { className: 'primary', title: 'Ctrl/⌘ Enter' });
const addButton = button('Add', firstClick(add), { 'aria-label': 'Add a learner' });
const removeButton = button('Remove', firstClick(remove), { 'aria-label': 'Remove this learner' });
const consentNote = h('p', { className: 'note', role: 'status' });
const status = h('p', { className: 'muted', role: 'status' });
const problem = Object.assign(problemText(), { id: 'code-problem' });
const printed = h('pre', { role: 'group', 'aria-label': 'Printed output', tabIndex: 0 });
const share = shareActions(() => shown);

const panel = h('aside', { id: 'code', 'aria-label': 'Your own learner', hidden: true },
  h('div', { className: 'heading' },
    h('h2', {}, 'Your own learner'),
    chooser,
    runButton,
    button('×', close, { className: 'close', 'aria-label': 'Close the editor' })),
  h('div', { className: 'body' },
    h('div', { className: 'writing' },
      consentNote,
      h('div', { className: 'about' },
        h('label', {}, h('span', {}, 'Name'), nameField), starts.element, addButton, removeButton),
      field.element, problem, status, printed),
    share.buttons, share.outcome, reminder()));

/** Stays with the same learner, or else turns to one that has just come, as by Undo of a rename. */
function learnerToShow() {
  const { learners } = state;
  return learners.find(({ name }) => !knownNames.includes(name))
    ?? learners.find(({ name }) => name === shown.name)
    ?? learners[0]
    ?? NO_LEARNER;
}

/** @param {Learner} learner */
function show(learner) {
  const before = shown;
  shown = learner;
  knownNames = state.learners.map(({ name }) => name);
  if (before.name !== learner.name || before.code !== learner.code) {
    refusal = '';
    nameField.value = learner.name;
  }
  if (before.name !== learner.name) field.element.scrollTop = 0;
  field.show(textOf(learner));
  chooser.replaceChildren(...knownNames.map((name) => h('option', { value: name }, name)));
  chooser.value = learner.name;
  chooser.hidden = knownNames.length < 2;
  panel.classList.toggle('waiting', !learner.isAllowed);
  nameField.readOnly = !learner.isAllowed; // A change of name would run the code.
  removeButton.hidden = learner === NO_LEARNER;
  setText(printed, learner.printed);
  printed.hidden = !learner.printed;
  showStatus();
  if (learner.error?.message !== before.error?.message) field.scrollToMark();
}

function statusText() {
  const [lastRun] = codeRunBefore();
  const sentences = [
    draftOf(shown) && shown !== NO_LEARNER && WORDS.edited,
    draftsSetAside().some(({ time }) => time > (lastRun?.time ?? 0)) && WORDS.setAside,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Shows what depends on the drafts as well as on the scene. */
function showStatus() {
  const isEdited = Boolean(draftOf(shown));
  const waitingCount = waitingLearners().length;
  const runsAll = !shown.isAllowed && !isEdited && waitingCount > 1;
  setText(runButton, runsAll ? `Run all ${waitingCount}` : 'Run');
  setText(consentNote, shown.isAllowed ? '' : WORDS.waiting);
  setText(problem, refusal || (shown.error?.message ?? ''));
  setText(status, statusText());
  field.mark(markedLine());
  share.outcome.textContent = '';
  starts.update();
}

/** The line of the error, for as long as no edit has moved or changed it. */
function markedLine() {
  const line = shown.error?.line ?? 0;
  const upToLine = (/** @type {string} */ text) => text.split('\n', line).join('\n');
  return upToLine(textOf(shown)) === upToLine(shown.code) ? line : 0;
}

/**
 * Changes the scene in turn, and shows the learner that results, or why the engine refused.
 * @param {(send: Call) => Promise<Learner | void>} task
 */
const change = (task) => inTurn(async (send) => {
  isChanging = true;
  refusal = '';
  const changed = await task(send).catch((error) => {
    refusal = messageOf(error);
  });
  isChanging = false;
  show(state.learners.find(({ name }) => name === changed?.name) ?? learnerToShow());
});

async function run() {
  retryWorkers();
  // Only what the user could see at the click is allowed, whatever comes before this has its turn.
  const consented = shown.isAllowed || draftOf(shown) ? [] : waitingLearners();
  const wanted = { name: nameField.value.trim(), code: textOf(shown) };
  await change((send) =>
    (consented.length > 0 ? allow(send, consented) : setLearner(send, shown, wanted)));
  warmWorkers();
  const [next] = waitingLearners();
  if (next && !refusal) show(next);
  // A page without settings is there to show its picture.
  if (!next && consented.length > 0 && !state.controls.includes('settings')) close();
}

/** A learner that is not in the scene yet gets its name with its first Run. */
const rename = () => change(async (send) => {
  if (shown === NO_LEARNER || !shown.isAllowed) return undefined;
  return setLearner(send, shown, { name: nameField.value.trim(), code: shown.code });
});

function remove() {
  const { name } = shown;
  addButton.focus();
  return change(async (send) => {
    await send('removeLearner', { name });
  });
}

/** @param {string} code */
function startFrom(code) {
  const text = textOf(shown);
  if (text !== code && text.trim() && !isStarter(text)) setAside(shown);
  field.replace(code);
  forgetSetAside(code);
}

const warmWorkers = () => current?.workers.keepWarm(!panel.hidden);

/**
 * A learner's runs take a while, so their progress stands beside Run, and covers no picture.
 * @param {boolean} isOpen
 */
function placeProgress(isOpen) {
  const work = byId('work');
  if (isOpen === panel.contains(work)) return;
  if (isOpen) runButton.before(work);
  else byId('loading').after(work);
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  panel.hidden = !isOpen;
  for (const opener of document.querySelectorAll('.opens-code')) {
    opener.ariaExpanded = String(isOpen);
  }
  placeProgress(isOpen);
  if (isOpen) emit('sidepanel', panel);
  warmWorkers();
}

function close() {
  const hadFocus = panel.contains(document.activeElement);
  setOpen(false);
  if (!hadFocus) return;
  // A hidden element has no offsetParent.
  const buttons = /** @type {HTMLElement[]} */ (
    [...document.querySelectorAll('#code-notice button, .opens-code:enabled')]);
  const opener = buttons.find((element) => element.offsetParent);
  if (opener) opener.focus({ preventScroll: true });
  else focusPicture();
}

/** @param {string} [name] Of the learner to show, if not the last one. */
export function edit(name) {
  setOpen(true);
  show(state.learners.find((learner) => learner.name === name) ?? learnerToShow());
  field.scrollToMark();
  // On a touch screen, the focus in the text would bring up a keyboard over the picture.
  if (matchMedia('(pointer: coarse)').matches) runButton.focus({ preventScroll: true });
  else field.focus();
}

/** Adds a learner from the first starting point, and shows it. */
export async function add() {
  edit();
  const [{ code }] = rules.learners.starters;
  await change((send) => setLearner(send, { ...NO_LEARNER, code }, { name: '', code }));
}

export async function toggle() {
  if (!panel.hidden) close();
  else if (state.learners.length === 0 && !draftOf(NO_LEARNER)) await add();
  else edit();
}

/** Opens on edits from before a reload, and leaves the focus where it is. */
export function showDraft() {
  setOpen(true);
  show(state.learners.find(draftOf) ?? learnerToShow());
}

/** Opens on code that waits for consent, and leaves the focus where it is. */
export function showWaitingCode() {
  const [first] = waitingLearners();
  if (!first || isChanging) return;
  setOpen(true);
  if (shown.isAllowed) show(first);
}

chooser.onchange = () => show(state.learners[chooser.selectedIndex]);
nameField.onchange = rename;
nameField.setAttribute('autocapitalize', 'off');
panel.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    void run();
  } else if (event.key === 'Escape') {
    event.stopPropagation(); // It would also stop presenting.
    close();
  }
});
byId('settings').before(panel);

watch((s) => s.learners, () => {
  if (!isChanging) show(learnerToShow());
});
watch((s) => s.takesLearners, (takesLearners) => {
  if (!takesLearners) close();
});
on('draft', () => {
  if (!isChanging) showStatus();
});
on('launched', warmWorkers);
addEventListener('focus', warmWorkers);
on('sidepanel', (opened) => {
  if (opened !== panel) setOpen(false);
});
