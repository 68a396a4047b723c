// Brings in files and pasted cells. The engine reads them; nothing leaves the browser.
import { byId, h, messageOf, openedDialog } from './dom.js';
import { call, wasCancelled } from './engine.js';
import { showMessage } from './notices.js';
import { openPart } from './parts.js';
import { wake } from './runner.js';
import { newId, saveFile } from './storage.js';
import { rules, watch } from './store.js';
import { UNDO_ACTION } from './undo.js';

/** What a user should know before sharing a scene that shows a file. */
export const NOT_IN_LINK =
  'The link names this file but does not hold it: to share the scene, send both.';

/** A file is copied in pieces of this size, since a large one at once would hold up the page. */
const PIECE_BYTES = 2 ** 21;

/** The controls that take pasted text themselves. */
const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox])';

/** It stays in the document, since iOS drops the `change` of a file input that is not there. */
const chooser = h('input', { type: 'file', hidden: true });
/** The files that it offers, besides learners. */
const EXTENSIONS = ['csv', 'tsv', 'txt', 'svg', 'png'];

/** Whether the user has brought in anything, which the spec or a message may then quote. */
export let hasImported = false;

/**
 * A spreadsheet's "Unicode text" is UTF-16, and starts with a byte-order mark.
 * @param {Uint8Array} bytes
 */
function utf16Encoding([first, second]) {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

/**
 * A copy of a file, in UTF-8, that stays as it is whatever happens on disk.
 * @param {File} file
 * @returns {Promise<Data>}
 */
async function copyOf(file) {
  await wake(); // The limit comes from the engine.
  // One byte past the limit is enough for the engine to refuse the file.
  const source = file.slice(0, rules.maxFileBytes + 1);
  const start = new Uint8Array(await source.slice(0, 2).arrayBuffer());
  const encoding = file.size <= rules.maxFileBytes && utf16Encoding(start);
  const decoder = encoding && new TextDecoder(encoding);
  const pieces = [];
  for (let from = 0; from < source.size; from += PIECE_BYTES) {
    const bytes = await source.slice(from, from + PIECE_BYTES).arrayBuffer();
    const hasMore = from + PIECE_BYTES < source.size;
    pieces.push(new Blob([decoder ? decoder.decode(bytes, { stream: hasMore }) : bytes]));
  }
  return { id: newId(), name: file.name, blob: new Blob(pieces) };
}

/**
 * Has the engine read a file, and says what it read.
 * @param {Data | Promise<Data>} source The call takes its turn at once, before the file is ready.
 * @param {Columns} [columns]
 * @returns {Promise<Question | undefined>} What must be settled before it can be read.
 */
async function read(source, columns) {
  const answer = await call('load', { data: source, columns });
  if (answer.question) return answer;
  if (!answer.reading) return undefined; // It was a picture or a learner.

  const data = await source;
  // A table of utilities goes into the spec, and then the scene has no data.
  const text = answer.data ? `${answer.note} ${NOT_IN_LINK}` : answer.note;
  const actions = [columnsAction(data, { reading: answer.reading }), UNDO_ACTION];
  showMessage(text, { kind: 'note', actions });
  if (answer.data) void saveFile(data);
  return undefined;
}

/**
 * A message's button for the Columns dialog.
 * @param {Data} data
 * @param {Question} question
 * @returns {Action}
 */
function columnsAction(data, question) {
  return { label: 'Choose columns…', run: () => chooseColumns(data, question) };
}

/**
 * Lets the user say which column is which, and reads the file so.
 * @param {Data} data
 * @param {Question} question
 */
export function chooseColumns(data, question) {
  return openPart(
    () => import('./columns.js'),
    (dialog) => dialog.show(data.name, question, (columns) => read(data, columns)));
}

/** @param {File} file */
async function importFile(file) {
  hasImported = true;
  try {
    const copy = copyOf(file);
    const question = await read(copy);
    if (!question) return;
    // The message stays if the dialog is cancelled, or another one is in its way.
    const data = await copy;
    const text = `${file.name} is not imported yet: say which column is which.`;
    showMessage(text, { kind: 'note', actions: [columnsAction(data, question)] });
    await chooseColumns(data, question);
  } catch (error) {
    if (!wasCancelled(error)) showMessage(`${file.name} was not imported: ${messageOf(error)}`);
  }
}

/** Opens the file chooser. */
export const chooseFile = () => chooser.click();

function onChosen() {
  const file = chooser.files?.[0];
  chooser.value = ''; // Otherwise choosing the same file again would be no change.
  if (file) void importFile(file);
}

/** @param {DragEvent} event */
function onDragOver(event) {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.add('dropping');
}

const endDrag = () => document.body.classList.remove('dropping');

/** @param {DragEvent} event */
function onDrop(event) {
  endDrag();
  const files = event.dataTransfer?.files ?? [];
  if (!files.length) return;
  event.preventDefault();
  if (openedDialog()) {
    showMessage('Nothing was imported. Close the dialog, then drop the file again.');
  } else if (files.length > 1) {
    showMessage('Nothing was imported. Drop one file at a time.');
  } else {
    void importFile(files[0]);
  }
}

/** @param {ClipboardEvent} event */
function onPaste({ target, clipboardData }) {
  const isInField = target instanceof Element && target.matches(TEXT_FIELDS);
  if (isInField || openedDialog()) return;
  // A spreadsheet copies its cells both as text and as a picture of them.
  const text = clipboardData?.getData('text/plain') ?? '';
  const hasCells = /[\t\n]/.test(text.trim());
  const file = clipboardData?.files[0];
  if (file && !hasCells) void importFile(file);
  else if (text.trim()) void importFile(new File([text], 'Pasted text'));
}

/** @param {string} name Of the file that the scene waits for, or empty. */
function askForFile(name) {
  const request = `This scene needs the file “${name}”. Choose it, drop it here or paste its `
    + "cells, and it opens with the link's settings.";
  byId('wanted').hidden = !name;
  byId('wanted-text').textContent = name ? request : '';
}

export function connectImports() {
  addEventListener('dragover', onDragOver);
  addEventListener('dragleave', endDrag);
  addEventListener('drop', onDrop);
  addEventListener('paste', onPaste);
  chooser.onchange = onChosen;
  document.body.append(chooser);
  byId('wanted-action').onclick = chooseFile;
  watch((s) => s.missing, askForFile);
  watch(() => rules.learners.extensions, (ofLearners) => {
    chooser.accept = [...EXTENSIONS, ...ofLearners].map((extension) => `.${extension}`).join();
  });
}
