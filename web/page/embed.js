// The Embed dialog: HTML that shows the present scene in another page.
import { copyable, copyText, openDialog, pause } from './dialog.js';
import { button, h, messageOf } from './dom.js';
import { latestOnly } from './tasks.js';
import { addressField, embedForm } from './embed-form.js';
import { archive } from './files.js';
import { livePreview } from './preview.js';
import { HEIGHT, isFolder, isPublic, SNIPPETS } from './snippets.js';
import { state } from './store.js';

/** What a teacher should know of an address. @param {URL} site */
function caution(site) {
  if (!isPublic(site)) return 'Only this computer or its network can reach that address. It will do for a talk, but not for a course page.';
  return site.protocol === 'http:' ? 'A page served over https will not show a frame or a script from an http address.' : '';
}

export async function show() {
  const { wasPlaying, resume } = await pause();
  const { title, view, data } = state;

  const code = copyable('HTML to paste', '');
  const problem = h('p', { id: 'embed-problem', className: 'problem', role: 'alert' });
  const note = h('p', { className: 'note', role: 'status' });
  const status = h('span', { role: 'status' });
  /** What the preview last made of the choices. @type {{error?: unknown, still?: {file: string, url: string, alt: string}}} */
  let made = {};

  function write() {
    code.value = problem.textContent = note.textContent = status.textContent = '';
    download.hidden = true;
    try {
      const { kind, spec, height } = form.read();
      const { error, still } = made;
      const site = address.read();
      if (kind === 'still' && data) throw new Error('Make a still of imported data with Export: this dialog draws only what a link holds.');
      if (error) throw error;
      if (kind === 'element' && site && !(isFolder(site) && !(archive && address.element.hidden))) {
        throw new Error('<info-trail> needs the address of the site’s folder, not of a single file. A frame works with either.');
      }
      code.placeholder = site ? 'Drawing the image…' : 'The HTML appears here once you give the address.';
      if (site && (kind !== 'still' || still)) code.value = SNIPPETS[kind]({ site, spec, title, height, still });
      download.hidden = !still;
      note.textContent = [
        data && `The imported data, ${data.name}, will not go along: each reader will be asked for it. To include it, save one offline HTML file from Export and embed that.`,
        site && caution(site),
        still && `Upload the image beside your page as ${still.file}.`,
        !preview.isWhole && !still && 'This preview leaves out the controls.',
      ].filter(Boolean).join(' ');
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  let turn = 0;
  const redraw = latestOnly(async (/** @type {number} */ mine) => {
    /** @type {typeof made} */
    const result = {};
    try {
      const { kind, spec, height = HEIGHT } = form.read();
      if (kind === 'still') result.still = { file: `infotrail-${view}-${mark(spec + height)}.png`, ...await preview.still(spec, height) };
      else await preview.show(spec, height);
    } catch (error) {
      result.error = error;
    }
    if (mine !== turn || !(result.still || result.error)) return;
    made = result;
    write();
  });
  const refresh = () => {
    made = {};
    write();
    void redraw(++turn);
  };

  const copy = button('Copy', async () => {
    if (!code.value) {
      status.textContent = problem.textContent ? 'Correct the problem first.' : code.placeholder;
      if (!address.element.hidden) address.input.focus();
    } else if (await copyText(code.value)) status.textContent = 'Copied.';
    else {
      status.textContent = 'The clipboard is blocked here. Copy the selected text by hand.';
      code.focus();
    }
  }, { className: 'primary' });
  const download = button('Download the image', () => {
    h('a', { href: made.still?.url, download: made.still?.file }).click();
    status.textContent = 'If no download began, right-click or long-press the picture to save it.';
  });

  const form = await embedForm(wasPlaying, refresh);
  const address = addressField(write);
  const preview = await livePreview(form.read().spec);
  const dialog = openDialog('Embed', 'embed', form.element, preview.element,
    h('div', { className: 'outcome' }, address.element, problem, note, code, h('div', { className: 'actions' }, copy, download, status)));
  dialog.addEventListener('close', () => {
    preview.close();
    void resume();
  });
  refresh();
}

/** A few characters that tell one scene's image file from another's. @param {string} text */
function mark(text) {
  return [...text].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 36 ** 4, 0).toString(36);
}
