// Brings in files and pasted cells. The engine reads them; nothing leaves the browser.
import { byId, h, messageOf } from './dom.js';
import { call, wasCancelled } from './engine.js';
import { say } from './notices.js';
import { openPart } from './parts.js';
import { newId, saveFile } from './storage.js';
import { watch } from './store.js';
import { UNDO } from './undo.js';

/** One byte past the engine's limit is enough for it to refuse a file, so no more is read. */
const MOST_READ = 50 * 2 ** 20 + 1;

/** What a user should know before sharing a scene that shows a file. */
export const NOT_IN_LINK = 'The link names this file but does not hold it: to share the scene, send both.';

/** Whether the user has brought in anything, which the spec or a message may then quote. */
export let hasImported = false;

/**
 * A copy of a file, in UTF-8, that stays as it is whatever happens on disk.
 * @param {File} file
 * @returns {Promise<Data>}
 */
async function copyOf(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
  // A spreadsheet's "Unicode text" is UTF-16 with a byte-order mark.
  const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  const content = utf16 && file.size < MOST_READ ? new TextDecoder(utf16).decode(bytes) : bytes;
  return { id: newId(), name: file.name, blob: new Blob([content]) };
}

/**
 * Has the engine read a file, and says what it read.
 * @param {Data | Promise<Data>} source The call takes its turn at once, before the file is ready.
 * @param {Columns} [columns]
 * @returns {Promise<Question | undefined>} What must be settled before it can be read.
 */
async function read(source, columns) {
  const result = await call('load', { data: source, columns });
  if (result.question) return result;
  if (!result.reading) return undefined; // an exported picture
  const data = await source;
  const actions = [choosing(data, { reading: result.reading }), UNDO];
  say([result.note, result.data && NOT_IN_LINK].filter(Boolean).join(' '), { calm: true, actions });
  if (result.data) void saveFile(data);
  return undefined;
}

/**
 * A message's button for the Columns dialog.
 * @param {Data} data
 * @param {Question} question
 * @returns {Action}
 */
const choosing = (data, question) => ({ label: 'Choose columns…', run: () => chooseColumns(data, question) });

/**
 * Lets the user say which column is which, and reads the file so.
 * @param {Data} data
 * @param {Question} question
 */
export const chooseColumns = (data, question) =>
  openPart(() => import('./columns.js'), ({ show }) => show(data.name, question, (columns) => read(data, columns)));

/** @param {File} file */
async function load(file) {
  hasImported = true;
  try {
    const copy = copyOf(file);
    const question = await read(copy);
    if (!question) return;
    // The message stays if the dialog is cancelled, or another one is in its way.
    const data = await copy;
    say(`${file.name} is not imported yet: say which column is which.`, { calm: true, actions: [choosing(data, question)] });
    await chooseColumns(data, question);
  } catch (error) {
    if (!wasCancelled(error)) say(`${file.name} was not imported: ${messageOf(error)}`);
  }
}

/** Opens the file chooser. */
export function chooseFile() {
  const input = h('input', { type: 'file', accept: '.csv,.tsv,.txt,.svg,.png' });
  input.onchange = () => input.files?.[0] && load(input.files[0]);
  input.click();
}

/** @param {DragEvent} event */
const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes('Files'));

export function connectImports() {
  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.add('dropping');
  });
  addEventListener('dragleave', () => classList.remove('dropping'));
  addEventListener('drop', (event) => {
    classList.remove('dropping');
    const files = event.dataTransfer?.files ?? [];
    if (!files.length) return;
    event.preventDefault();
    if (document.querySelector('dialog[open]')) say('Nothing was imported. Close the dialog, then drop the file again.');
    else if (files.length > 1) say('Nothing was imported. Drop one file at a time.');
    else void load(files[0]);
  });

  addEventListener('paste', ({ target, clipboardData }) => {
    const inField = target instanceof Element && target.matches('textarea, input:not([type=range], [type=checkbox])');
    if (inField || document.querySelector('dialog[open]')) return;
    // A spreadsheet copies its cells both as text and as a picture of them.
    const text = clipboardData?.getData('text/plain') ?? '';
    const file = clipboardData?.files[0];
    if (file && !/[\t\n]/.test(text.trim())) void load(file);
    else if (text.trim()) void load(new File([text], 'Pasted text'));
  });

  byId('wanted-action').onclick = chooseFile;
  watch((s) => s.missing, (name) => {
    byId('wanted').hidden = !name;
    byId('wanted-text').textContent = name && `This scene needs the file “${name}”. Choose it, drop it here or paste its cells, and it opens with the link's settings.`;
  });
}
