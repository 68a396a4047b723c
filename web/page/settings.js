// The settings panel, generated from the engine's keys for the present view.
import { button, byId, h } from './dom.js';
import { latestOnly } from './tasks.js';
import { act } from './engine.js';
import { fieldForm } from './fields.js';
import { chooseColumns, chooseFile, NOT_IN_LINK } from './imports.js';
import { data, settled, state, watch } from './store.js';

const panel = byId('settings');
const form = h('div', { id: 'key' });
const showKeys = fieldForm(form);
const refresh = latestOnly(async () => panel.hidden || showKeys((await act('form')) ?? []));

const note = h('p');
const columns = button('Choose columns…', async () => {
  const reading = await act('reading');
  if (data && reading) await chooseColumns(data, { reading });
});
const imported = h('div', { className: 'imported' }, note, h('div', { className: 'actions' }, columns, button('Remove the data', () => act('unload'))));
const close = button('×', show, { className: 'close', 'aria-label': 'Close the settings' });

panel.append(
  h('div', { className: 'heading' }, h('h2', {}, 'Settings'), close),
  h('div', { className: 'body' },
    form,
    h('details', { open: true },
      h('summary', {}, 'Your own data'),
      h('small', {}, 'Choose a file, drop it anywhere on the page, or paste cells. It can be a CSV with a reward column, a table of utilities, or an SVG or PNG exported from here. It never leaves your browser.'),
      imported,
      button('Choose a file…', chooseFile)),
    button('Reset all settings', () => act('open', { spec: `view=${state.view}` }))),
);
panel.addEventListener('keydown', ({ key }) => key === 'Escape' && show());

// As a sheet it lies over the picture, and gives way when the focus goes there.
byId('surface').addEventListener('focusin', () => {
  if (panel.offsetLeft < byId('stage').offsetWidth) setOpen(false);
});

watch((s) => [settled(s), s.data], refresh);
watch(({ data: file, missing }) => ({ file, missing }), ({ file, missing }) => {
  imported.hidden = !file && !missing;
  columns.hidden = !file;
  note.textContent = file ? `${file.summary} ${NOT_IN_LINK}` : `This scene waits for the file “${missing}”.`;
});

/** @param {boolean} open */
function setOpen(open) {
  panel.hidden = !open;
  byId('open-settings').ariaExpanded = String(open);
}

/** Opens the panel, or closes it if it is open. */
export async function show() {
  setOpen(panel.hidden);
  (panel.hidden ? byId('open-settings') : close).focus({ preventScroll: true });
  await refresh(null);
}
