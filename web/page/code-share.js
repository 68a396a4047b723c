// Beneath the code editor: the ways to mark a learner, hand it in or bring one in, and a reminder.
import { presentLink } from './address.js';
import { copyableField, copyText } from './dialog.js';
import { button, firstClick, focusPicture, h } from './dom.js';
import { textOf, unrunWarning } from './drafts.js';
import { tryCall } from './engine.js';
import { chooseFile } from './imports.js';
import { rules, watch } from './store.js';

const FUNCTIONS = [
  ['start(world)', 'Returns the memory, such as a dict. The world has states, actions and levels.'],
  ['act(memory, state)', 'Returns an action, counted from 0.'],
  ['learn(memory, state, action, reward, next_state)', 'Changes the memory after each cycle.'],
];

const WORDS = {
  language: 'The language is Starlark, a small Python. It has math, random and print, but no '
    + 'classes, ** or f-strings, and no files, clock or network.',
  /** @param {number} kilobytes */
  limits: (kilobytes) => `A scene holds ${kilobytes} KB of code. A learner gets 20,000 steps a `
    + 'cycle, and 256 MB of memory.',
  keys: 'Ctrl or ⌘ Enter runs. Tab and Shift Tab indent. Esc and then Tab leaves the code.',
  compare: 'Hold each agent against the first, in the Experiment view',
  copied: 'Copied the link. It holds the code.',
  copyByHand: 'The clipboard is blocked here. Copy the link by hand.',
  saveByHand: '. If no download began, right-click or long-press the link to save it.',
};

export function reminder() {
  const entries = FUNCTIONS.flatMap(([call, effect]) =>
    [h('dt', {}, h('code', {}, call)), h('dd', {}, effect)]);
  return h('details', {},
    h('summary', {}, 'How to write one'),
    h('dl', {}, ...entries),
    h('p', {}, WORDS.language),
    h('p', {}, WORDS.limits(rules.learners.maxBytes / 1024)),
    h('p', { id: 'code-keys' }, WORDS.keys));
}

function compare() {
  focusPicture(); // The button is about to go.
  return tryCall('compare');
}

/** @param {() => Learner} shownLearner */
export function shareActions(shownLearner) {
  const outcome = h('p', { role: 'status' });
  let fileURL = '';

  async function copyLink() {
    const warning = unrunWarning();
    if (warning) {
      outcome.textContent = `The link was not copied. ${warning}`;
    } else if (await copyText(presentLink())) {
      outcome.textContent = WORDS.copied;
    } else {
      const field = copyableField('The link', presentLink());
      outcome.replaceChildren(WORDS.copyByHand, field);
      field.focus();
    }
  }

  /** The file has the text as it stands, whether or not that has been run. */
  function save() {
    const learner = shownLearner();
    const name = `${learner.name || 'learner'}.py`;
    URL.revokeObjectURL(fileURL);
    fileURL = URL.createObjectURL(new Blob([textOf(learner)], { type: 'text/x-python' }));
    const link = h('a', { href: fileURL, download: name }, name);
    outcome.replaceChildren('Made ', link, WORDS.saveByHand);
    link.click();
  }

  const compareButton = button('Compare', firstClick(compare), { title: WORDS.compare });
  watch((s) => s.canCompare, (canCompare) => {
    compareButton.hidden = !canCompare;
  });

  return {
    outcome,
    buttons: h('div', { className: 'actions' },
      compareButton,
      button('Copy link', firstClick(copyLink)), // It moves to where Compare was.
      button('Save as .py', save),
      button('Open a file…', chooseFile)),
  };
}
