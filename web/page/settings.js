// The settings panel, generated from the engine's keys for the present view.
import { button, byId, h } from './dom.js';
import { inTurn, showError, tryCall } from './engine.js';
import { fieldForm } from './fields.js';
import { latestLearners } from './history.js';
import { chooseColumns, chooseFile, NOT_IN_LINK } from './imports.js';
import { onlyKeys, specOf } from './link.js';
import { data, emit, on, rules, state, watch, withoutClock } from './store.js';
import { latestOnly } from './tasks.js';

const IMPORT_HELP = 'Choose a file, drop it anywhere on the page, or paste cells. It can be a CSV '
  + 'with a reward column, a table of utilities, a learner as a .py file, or an SVG or PNG '
  + 'exported from here. It never leaves your browser.';

const panel = byId('settings');
const closeButton = button('×', toggle, { className: 'close', 'aria-label': 'Close the settings' });
const form = h('div', { id: 'key' });
const showKeys = fieldForm(form);

const refresh = latestOnly(async () => {
  if (!panel.hidden) showKeys(await tryCall('form') ?? []);
});

/** Learners sit out imported rewards, and return in the same step of the history. */
const removeData = () => inTurn(async (send) => {
  const learners = latestLearners();
  const cause = { gesture: 'unload' };
  await send('unload', {}, cause);
  if (learners && state.takesLearners) await send('set', { spec: learners }, cause);
}).catch(showError);

/** The group for the user's own file. */
function dataGroup() {
  const summary = h('p');
  const columnsButton = button('Choose columns…', async () => {
    const reading = await tryCall('reading');
    if (data && reading) await chooseColumns(data, { reading });
  });
  const removeButton = button('Remove the data', removeData);
  const imported = h('div', { className: 'imported' },
    summary, h('div', { className: 'actions' }, columnsButton, removeButton));

  watch((s) => ({ file: s.data, missing: s.missing }), ({ file, missing }) => {
    imported.hidden = !file && !missing;
    columnsButton.hidden = !file;
    summary.textContent = file
      ? `${file.summary} ${NOT_IN_LINK}`
      : `This scene waits for the file “${missing}”.`;
  });
  return h('details', { open: true },
    h('summary', {}, 'Your own data'),
    h('small', {}, IMPORT_HELP),
    imported,
    button('Choose a file…', chooseFile));
}

/** @param {boolean} open */
function setOpen(open) {
  panel.hidden = !open;
  byId('open-settings').ariaExpanded = String(open);
  if (open) emit('sidepanel', panel);
}

/** Opens the panel, or closes it if it is open. */
export async function toggle() {
  const opens = panel.hidden;
  setOpen(opens);
  const next = opens ? closeButton : byId('open-settings');
  next.focus({ preventScroll: true });
  await refresh(null);
}

/** The user's learners are work, and no setting, so they stay. */
function resetAll() {
  const learners = onlyKeys(state.spec, [rules.keyNames.learners]);
  return tryCall('open', { spec: `${specOf(rules.keyNames.view, state.view)}&${learners}` });
}

panel.append(
  h('div', { className: 'heading' }, h('h2', {}, 'Settings'), closeButton),
  h('div', { className: 'body' }, form, dataGroup(), button('Reset all settings', resetAll)));
panel.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') void toggle();
});

// In a narrow window the panel lies over the picture, and gives way when the focus goes there.
byId('surface').addEventListener('focusin', () => {
  const coversPicture = panel.offsetLeft < byId('window').offsetWidth;
  if (coversPicture) setOpen(false);
});

on('sidepanel', (opened) => {
  if (opened !== panel) setOpen(false);
});
watch((s) => [withoutClock(s.spec), s.data], refresh);
