// The Export dialog. A page cannot tell when its download is blocked, so every result also stays
// in the dialog, to be saved by hand.
import { presentLink } from './address.js';
import {
  actionRow, copyableField, copyText, openDialog, pauseForDialog, problemText,
} from './dialog.js';
import { button, h, messageOf, setText } from './dom.js';
import { unrunWarning } from './drafts.js';
import { exportForm } from './export-form.js';
import { NOT_IN_LINK } from './imports.js';
import { produce } from './produce.js';
import { state, watch } from './store.js';
import { latestOnly } from './tasks.js';

/** Longer text is offered only as a link: a field that holds it would stall the page. */
const MAX_TEXT_BYTES = 2 ** 21;

const WORDS = {
  stopped: 'The work is stopped, so the export shows what is done so far.',
  working: 'The work is still going on. Download waits for it.',
  saveByHand: 'If no download began, right-click or long-press the link or the picture to save it.',
  copyImageByHand:
    'The clipboard is blocked here. Right-click or long-press the picture to copy it.',
  copyLinkByHand: 'The clipboard is blocked here. Copy the link by hand.',
};

/**
 * Redraws the open dialog's preview.
 * @type {(() => unknown) | undefined}
 */
let refreshOpenDialog;
watch((s) => s.progress === null, () => refreshOpenDialog?.());

/** What a user should know of work that is not finished. */
function unfinishedNote() {
  if (state.waiting) return WORDS.stopped;
  return state.progress === null ? '' : WORDS.working;
}

/** The box that shows the preview, or the last result in its place. */
function resultBox() {
  const element = h('div', { className: 'preview' });
  let url = '';
  return {
    element,
    /**
     * @param {Blob} blob
     * @param {string} name
     * @returns {Promise<string>} The blob's address, which lasts until the next one is shown.
     */
    async show(blob, name) {
      URL.revokeObjectURL(url);
      url = URL.createObjectURL(blob);
      if (blob.type.startsWith('image/')) {
        element.replaceChildren(h('img', { src: url, alt: name }));
      } else if (blob.type.startsWith('video/')) {
        const video = h('video', { src: url, controls: true, muted: true, 'aria-label': name });
        element.replaceChildren(video);
      } else if (blob.type === 'text/csv' && blob.size < MAX_TEXT_BYTES) {
        element.replaceChildren(copyableField(name, await blob.text()));
      }
      return url;
    },
    close: () => URL.revokeObjectURL(url),
  };
}

export async function show() {
  // The export is of the moment in the preview.
  const { resume } = await pauseForDialog();

  const result = resultBox();
  const status = h('p', { role: 'status' });
  const dimensions = h('p', { className: 'muted' });
  const unfinished = h('p', { className: 'muted' });
  const warning = h('p', { className: 'note', role: 'status' });
  const unrun = h('p', { className: 'note' }, unrunWarning());
  const problem = problemText();
  const bar = h('progress', { 'aria-label': 'Export progress' });
  const progressRow = actionRow(bar, button('Cancel', () => job?.abort()));
  progressRow.hidden = true;
  /** @type {AbortController | undefined} */
  let job;
  let previewDrawn = Promise.resolve();

  /** An export never starts work that is stopped. */
  const options = () => ({ ...form.options(), unfinished: Boolean(state.waiting) });

  /**
   * Runs one job, unless another is under way.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  async function runJob(task) {
    if (job) return;
    job = new AbortController();
    const { signal } = job;
    problem.textContent = '';
    status.textContent = '';
    bar.removeAttribute('value');
    progressRow.hidden = false;
    // On a phone, the progress and the outcome are below the edge of the dialog.
    progressRow.scrollIntoView({ block: 'nearest' });
    await previewDrawn;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) status.textContent = 'Cancelled.';
      else problem.textContent = messageOf(error);
    }
    if (progressRow.contains(document.activeElement)) downloadButton.focus();
    progressRow.hidden = true;
    outcome.scrollIntoView({ block: 'nearest' });
    job = undefined;
    // The preview has not followed any choices that were made meanwhile.
    if (signal.aborted && dialog.open) previewDrawn = drawPreview(null);
  }

  /** @param {number} fraction */
  function progress(fraction) {
    bar.value = fraction;
  }

  /** @param {string} format */
  const download = (format) => runJob(async (signal) => {
    const file = await produce(format, format === 'html' ? {} : options(), { signal, progress });
    signal.throwIfAborted();
    const { name } = file;
    const link = h('a', { href: await result.show(file, name), download: name }, name);
    status.replaceChildren('Made ', link, `. ${WORDS.saveByHand}`);
    link.click();
  });

  const copyImage = () => runJob(async (signal) => {
    const png = produce('png', options(), { signal });
    try {
      // Safari takes only a write that begins within the click, so it gets the promise.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
      status.textContent = 'Copied the image.';
    } catch {
      await result.show(await png, 'The image to copy');
      status.textContent = WORDS.copyImageByHand;
    }
  });

  async function copyLink() {
    const notes = [state.data && NOT_IN_LINK, unrunWarning()].filter(Boolean);
    const note = notes.map((text) => ` ${text}`).join('');
    if (await copyText(presentLink())) {
      status.textContent = `Copied the link.${note}`;
      return;
    }
    const field = copyableField('The link', presentLink());
    status.replaceChildren(WORDS.copyLinkByHand + note, field);
    field.focus();
  }

  /** @param {Exported} picture */
  function inform(picture) {
    setText(warning, picture.warning);
    setText(dimensions, picture.dimensions);
  }

  const drawPreview = latestOnly(async () => {
    unfinished.textContent = unfinishedNote();
    if (job) return;
    problem.textContent = '';
    try {
      const svg = await produce('svg', { ...form.options(), unfinished: true }, { inform });
      await result.show(svg, 'Preview');
    } catch (error) {
      warning.textContent = '';
      dimensions.textContent = '';
      problem.textContent = messageOf(error);
    }
  });
  function refresh() {
    // The status goes now, since a later redraw could wipe what the user has done meanwhile.
    if (!job) status.textContent = '';
    previewDrawn = drawPreview(null);
  }

  const form = await exportForm(refresh);
  const downloadButton = button('Download', () => download(form.format()), {
    className: 'primary',
  });
  const actions = actionRow(
    downloadButton,
    button('Copy image', copyImage),
    button('Copy link', copyLink),
    button('Save as one offline HTML file', () => download('html')));
  const outcome = h('div', { className: 'outcome' },
    dimensions, warning, unrun, actions, progressRow, unfinished, problem, status);
  const dialog = openDialog('Export', 'export', form.element, result.element, outcome);
  dialog.addEventListener('close', () => {
    refreshOpenDialog = undefined;
    job?.abort();
    result.close();
    void resume();
  });
  refreshOpenDialog = refresh;
  refresh();
}
