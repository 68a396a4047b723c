// Brings in files and pasted cells. The engine reads them; nothing leaves the browser.
import { h, messageOf } from './dom.js';
import { follow, wasCancelled } from './engine.js';
import { say } from './notices.js';
import { watch } from './store.js';
import { showImport } from './work.js';

/** One byte past the engine's limit is enough for it to refuse a file, so no more is read. */
const MOST_READ = 50 * 2 ** 20 + 1;

/** Whether the user has brought in anything, which the spec or a message may then quote. */
export let hasImported = false;

/** @param {File} file */
async function load(file) {
  hasImported = true;
  try {
    let bytes = new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
    // The engine reads UTF-8. A spreadsheet's "Unicode text" is UTF-16 with a byte-order mark.
    const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
    if (utf16 && file.size < MOST_READ) bytes = new TextEncoder().encode(new TextDecoder(utf16).decode(bytes));
    await follow('load', { name: file.name, bytes }, { progress: showImport });
  } catch (error) {
    if (!wasCancelled(error)) say(`${file.name} was not imported: ${messageOf(error)}`);
  }
  showImport(null);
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
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void load(file);
  });

  addEventListener('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches('textarea, input[type=text], input:not([type])')) return;
    // A spreadsheet copies its cells both as text and as a picture of them.
    const text = clipboardData?.getData('text/plain') ?? '';
    const file = clipboardData?.files[0];
    if (file && !/[\t\n]/.test(text.trim())) void load(file);
    else if (text.trim()) void load(new File([text], 'Pasted text'));
  });

  // The note follows the end of the import, which clears earlier messages.
  watch((s) => s.data, (data) => data && setTimeout(() => say(data.note, { calm: true })));
}
