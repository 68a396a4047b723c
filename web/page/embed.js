// The Embed dialog: HTML that shows the present scene in another page.
import {
  actionRow, copyableField, copyText, openDialog, pauseForDialog, problemText,
} from './dialog.js';
import { button, h, messageOf } from './dom.js';
import { addressField } from './embed-address.js';
import { embedForm } from './embed-form.js';
import { archive } from './files.js';
import { livePreview } from './preview.js';
import { isFolder, isPublic } from './site-address.js';
import { DEFAULT_HEIGHT, SNIPPETS } from './snippets.js';
import { state } from './store.js';
import { latestOnly } from './tasks.js';

/** @typedef {{file: string, url: string, alt: string}} Still */

const WORDS = {
  stillOfData:
    'Make a still of imported data with Export: this dialog draws only what a link holds.',
  needsFolder: '<info-trail> needs the address of the site’s folder, not of a single file. '
    + 'A frame works with either.',
  privateAddress: 'Only this computer or its network can reach that address. '
    + 'It will do for a talk, but not for a course page.',
  plainHTTP: 'A page served over https will not show a frame or a script from an http address.',
  noControls: 'This preview leaves out the controls.',
  drawing: 'Drawing the image…',
  needsAddress: 'The HTML appears here once you give the address.',
  noClipboard: 'The clipboard is blocked here. Copy the selected text by hand.',
  saveByHand: 'If no download began, right-click or long-press the picture to save it.',
  /** @param {string} name */
  dataStays: (name) => `The imported data, ${name}, will not go along: each reader will be asked `
    + 'for it. To include it, save one offline HTML file from Export and embed that.',
  /** @param {string} file */
  upload: (file) => `Upload the image beside your page as ${file}.`,
};

/**
 * A few characters that tell one scene's image file from another's.
 * @param {string} text
 */
function shortHash(text) {
  const radix = 36;
  let hash = 0;
  for (const character of text) hash = (hash * 31 + character.charCodeAt(0)) % radix ** 4;
  return hash.toString(radix);
}

export async function show() {
  const { wasPlaying, resume } = await pauseForDialog();
  const { title, view, data } = state;

  const code = copyableField('HTML to paste', '');
  const problem = Object.assign(problemText(), { id: 'embed-problem' });
  const note = h('p', { className: 'note', role: 'status' });
  const status = h('span', { role: 'status' });
  /**
   * What the preview made of the present choices.
   * @type {{error?: unknown, still?: Still}}
   */
  let previewed = {};
  /** Counts the changes of choice, so that the preview of an earlier one is not used. */
  let version = 0;

  /**
   * What a teacher should know of the snippet.
   * @param {URL | undefined} site
   */
  function notesOn(site) {
    const notes = [];
    if (data) notes.push(WORDS.dataStays(data.name));
    if (site && !isPublic(site)) notes.push(WORDS.privateAddress);
    else if (site?.protocol === 'http:') notes.push(WORDS.plainHTTP);
    if (previewed.still) notes.push(WORDS.upload(previewed.still.file));
    else if (!preview.hasControls) notes.push(WORDS.noControls);
    return notes.join(' ');
  }

  /** Shows the snippet, or throws an error that says why there is none. */
  function showSnippet() {
    const { kind, spec, height } = form.read();
    const { error, still } = previewed;
    const site = address.read();
    if (kind === 'still' && data) throw new Error(WORDS.stillOfData);
    if (error) throw error;
    const isThisSingleFile = archive && !address.isAsked;
    if (kind === 'element' && site && (isThisSingleFile || !isFolder(site))) {
      throw new Error(WORDS.needsFolder);
    }

    const isDrawing = kind === 'still' && !still;
    if (site && !isDrawing) code.value = SNIPPETS[kind]({ site, spec, title, height, still });
    code.placeholder = site ? WORDS.drawing : WORDS.needsAddress;
    downloadButton.hidden = !still;
    note.textContent = notesOn(site);
  }

  function updateOutcome() {
    code.value = '';
    downloadButton.hidden = true;
    for (const text of [problem, note, status]) text.textContent = '';
    try {
      showSnippet();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  /** @returns {Promise<typeof previewed>} */
  async function drawPreview() {
    try {
      const { kind, spec, height = DEFAULT_HEIGHT } = form.read();
      if (kind !== 'still') {
        await preview.show(spec, height);
        return {};
      }
      const file = `infotrail-${view}-${shortHash(spec + height)}.png`;
      return { still: { file, ...await preview.showStill(spec, height) } };
    } catch (error) {
      return { error };
    }
  }

  const updatePreview = latestOnly(async (/** @type {number} */ drawnVersion) => {
    const result = await drawPreview();
    const changesOutcome = result.still || result.error;
    if (drawnVersion !== version || !changesOutcome) return;
    previewed = result;
    updateOutcome();
  });

  function onChoice() {
    version++;
    previewed = {};
    updateOutcome();
    void updatePreview(version);
  }

  async function copy() {
    if (!code.value) {
      status.textContent = problem.textContent ? 'Correct the problem first.' : code.placeholder;
      if (address.isAsked) address.input.focus();
    } else if (await copyText(code.value)) {
      status.textContent = 'Copied.';
    } else {
      status.textContent = WORDS.noClipboard;
      code.focus();
    }
  }

  const downloadButton = button('Download the image', () => {
    h('a', { href: previewed.still?.url, download: previewed.still?.file }).click();
    status.textContent = WORDS.saveByHand;
  });

  const form = await embedForm(wasPlaying, onChoice);
  const address = addressField(updateOutcome);
  const preview = await livePreview(form.read().spec);
  const actions = actionRow(button('Copy', copy, { className: 'primary' }), downloadButton, status);
  const outcome = h('div', { className: 'outcome' }, address.element, problem, note, code, actions);
  const dialog = openDialog('Embed', 'embed', form.element, preview.element, outcome);
  dialog.addEventListener('close', () => {
    preview.close();
    void resume();
  });
  onChoice();
}
