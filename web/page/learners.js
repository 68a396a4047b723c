// The ways into the code editor (code-editor.js), which loads on first use. It opens by itself on
// code that waits for the user's consent, and on edits from before a reload.
import { button, byId, firstClick, h } from './dom.js';
import { hasUnsavedDrafts, unrunWarning } from './drafts.js';
import { loadPart } from './parts.js';
import { on, state, watch } from './store.js';

const WORDS = {
  opener: 'Your own learner',
  edited: 'Your own learner: your edits have not been run',
  notPlayed: 'Your own learner plays in Learn, Bandit and Experiment, but not in the lesson or '
    + 'beside imported rewards',
};

/** One shows in the footer of a wide window, and the other in the header of a narrow one. */
const OPENERS = ['open-code', 'open-code-icon'].map(byId);

/** @param {(editor: typeof import('./code-editor.js')) => unknown} use */
export const withEditor = (use) => loadPart(() => import('./code-editor.js'), use);

/** The learner that keeps the picture from being drawn, if there is one. */
export function blockingLearner() {
  return state.learners.find(({ isAllowed }) => !isAllowed)
    ?? state.learners.find(({ error }) => error);
}

/** A page may have no other control, so the picture's message gets a button of its own. */
function connectNotice() {
  const show = () => withEditor((editor) => editor.edit(blockingLearner()?.name));
  const notice = h('div', { id: 'code-notice', className: 'notice', hidden: true },
    button('Show the code', show, { className: 'primary' }));
  byId('notices').append(notice);
  watch(() => Boolean(blockingLearner()), (isBlocked) => {
    notice.hidden = !isBlocked;
  });
}

function openerTitle() {
  if (!state.takesLearners) return WORDS.notPlayed;
  return unrunWarning() ? WORDS.edited : WORDS.opener;
}

function showOpeners() {
  for (const opener of OPENERS) {
    opener.toggleAttribute('disabled', !state.takesLearners);
    opener.classList.toggle('edited', Boolean(unrunWarning()));
    opener.title = openerTitle();
  }
}

export function connectLearners() {
  for (const opener of OPENERS) {
    opener.onclick = firstClick(() => withEditor((editor) => editor.toggle()));
  }
  watch((s) => [s.takesLearners, s.learners], showOpeners);
  on('draft', showOpeners);
  connectNotice();

  watch((s) => s.learners.filter(({ isAllowed }) => !isAllowed), (waiting) => {
    if (waiting.length > 0) void withEditor((editor) => editor.showWaitingCode());
  });
  // A constant is reported once, with the first state.
  watch(() => true, () => {
    if (unrunWarning()) void withEditor((editor) => editor.showDraft());
  });
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedDrafts()) event.preventDefault();
  });
}
