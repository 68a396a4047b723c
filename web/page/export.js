// The Export dialog. A page cannot tell when its download is blocked, so every
// result also stays in the dialog, to be saved by hand.
import { link } from './address.js';
import { copyable, copyText, openDialog, pause } from './dialog.js';
import { button, h, messageOf } from './dom.js';
import { latestOnly } from './tasks.js';
import { exportForm } from './export-form.js';
import { NOT_IN_LINK } from './imports.js';
import { produce } from './produce.js';
import { state, watch } from './store.js';

/** Longer text is offered only as a link: a field that holds it would stall the page. */
const MOST_TEXT = 2 ** 21;

/** Redraws the open dialog's preview. @type {(() => unknown) | undefined} */
let refreshPreview;
watch((s) => s.progress === null, () => refreshPreview?.());

/** What a user should know of work that is not finished. */
function unfinishedNote() {
  if (state.waiting) return 'The work is stopped, so the export shows what is done so far.';
  return state.progress === null ? '' : 'The work is still going on. Download waits for it.';
}

export async function show() {
  // The export is of the moment in the preview.
  const { resume } = await pause();

  const preview = h('div', { className: 'preview' });
  const status = h('p', { role: 'status' });
  const unfinished = h('p', { className: 'muted' });
  const problem = h('p', { className: 'problem', role: 'alert' });
  const bar = h('progress', { 'aria-label': 'Export progress' });
  const working = h('div', { className: 'actions', hidden: true }, bar, button('Cancel', () => job?.abort()));
  /** @type {AbortController | undefined} */
  let job;
  let url = '';

  /** An export never starts work that is stopped. */
  const options = () => ({ ...form.options(), unfinished: Boolean(state.waiting) });

  /** Shows a result in place of the preview. @param {Blob} blob @param {string} name */
  async function display(blob, name) {
    URL.revokeObjectURL(url);
    url = URL.createObjectURL(blob);
    if (blob.type.startsWith('image/')) preview.replaceChildren(h('img', { src: url, alt: name }));
    else if (blob.type.startsWith('video/')) preview.replaceChildren(h('video', { src: url, controls: true, muted: true, 'aria-label': name }));
    else if (blob.type === 'text/csv' && blob.size < MOST_TEXT) preview.replaceChildren(copyable(name, await blob.text()));
  }

  /** Runs one job, unless another is under way. @param {(signal: AbortSignal) => Promise<void>} task */
  async function attempt(task) {
    if (job) return;
    const { signal } = (job = new AbortController());
    problem.textContent = status.textContent = '';
    bar.removeAttribute('value');
    working.hidden = false;
    await refreshing;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) status.textContent = 'Cancelled.';
      else problem.textContent = messageOf(error);
    }
    if (working.contains(document.activeElement)) download.focus();
    working.hidden = true;
    job = undefined;
  }

  /** @param {string} format */
  const save = (format) => attempt(async (signal) => {
    const blob = await produce(format, format === 'html' ? {} : options(), { signal, progress: (fraction) => (bar.value = fraction) });
    signal.throwIfAborted();
    const name = `infotrail-${state.view}${state.timeline ? `-${state.timeline.cycle}` : ''}.${format}`;
    await display(blob, name);
    const anchor = h('a', { href: url, download: name }, name);
    status.replaceChildren('Made ', anchor, '. If no download began, right-click or long-press the link or the picture to save it.');
    anchor.click();
  });

  const copyImage = () => attempt(async (signal) => {
    const png = produce('png', options(), { signal });
    try {
      // Safari takes only a write that begins within the click.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
      status.textContent = 'Copied the image.';
    } catch {
      await display(await png, 'The image to copy');
      status.textContent = 'The clipboard is blocked here. Right-click or long-press the picture to copy it.';
    }
  });

  const copyLink = async () => {
    const note = state.data ? ` ${NOT_IN_LINK}` : '';
    if (await copyText(link())) status.textContent = `Copied the link.${note}`;
    else {
      const field = copyable('The link', link());
      status.replaceChildren(`The clipboard is blocked here. Copy the link by hand.${note}`, field);
      field.focus();
    }
  };

  const redraw = latestOnly(async () => {
    unfinished.textContent = unfinishedNote();
    if (job) return;
    problem.textContent = status.textContent = '';
    try {
      await display(await produce('svg', { ...form.options(), unfinished: true }), 'Preview');
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
  const refresh = () => (refreshing = redraw(null));
  let refreshing = Promise.resolve();

  const form = await exportForm(refresh);
  const download = button('Download', () => save(form.format()), { className: 'primary' });
  const dialog = openDialog('Export', 'export', form.element, preview,
    h('div', { className: 'outcome' },
      h('div', { className: 'actions' }, download, button('Copy image', copyImage), button('Copy link', copyLink),
        button('Save as one offline HTML file', () => save('html'))),
      working, unfinished, problem, status));
  dialog.addEventListener('close', () => {
    refreshPreview = undefined;
    job?.abort();
    URL.revokeObjectURL(url);
    void resume();
  });
  refreshPreview = refresh;
  void refresh();
}
