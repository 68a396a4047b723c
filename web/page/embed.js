// The Embed dialog: HTML that shows the present scene in another page.
import {
  actionRow, copyableField, copyText, openDialog, pauseForDialog, problemText,
} from './dialog.js';
import { button, h, messageOf } from './dom.js';
import { unrunWarning } from './drafts.js';
import { addressField } from './embed-address.js';
import { contentsFor } from './embed-contents.js';
import { embedForm } from './embed-form.js';
import { archive } from './files.js';
import { livePreview } from './preview.js';
import { isFolder, isPublic } from './site-address.js';
import { DEFAULT_HEIGHT, SNIPPETS } from './snippets.js';
import { state } from './store.js';
import { latestOnly } from './tasks.js';

/** @typedef {{file: string, url: string, alt: string}} StillImage */

const WORDS = {
  stillOfData:
    'Make a still of imported data with Export: this dialog draws only what a link holds.',
  needsFolder: '<info-trail> needs the address of the site’s folder, not of a single file. '
    + 'A frame works with either.',
  privateAddress: 'Only this computer or its network can reach that address. '
    + 'It will do for a talk, but not for a course page.',
  plainHTTP: 'A page served over https will not show a frame or a script from an http address.',
  noFrames: 'This site would not load in a frame. If its host forbids that (X-Frame-Options), '
    + 'choose a frame that needs no site, or a still image.',
  noControls: 'This preview leaves out the controls.',
  codeWaits: 'Readers are shown the learners’ code, and press Run to see it play.',
  drawing: 'Drawing the image…',
  packing: 'Packing Infotrail into the HTML…',
  needsAddress: 'The HTML appears here once you give the address.',
  noClipboard: 'The clipboard is blocked here. Copy the selected text by hand.',
  noClipboardForFile: 'The clipboard is blocked here. Download the HTML instead.',
  saveByHand: 'If no download began, right-click or long-press the picture to save it.',
  /** @param {string} name */
  dataStays: (name) => `The imported data, ${name}, will not go along: each reader will be asked `
    + 'for it. To include it, embed a frame that needs no site.',
  /** @param {string} name */
  dataGoes: (name) => `The imported data, ${name}, goes along: every reader will have it.`,
  /** @param {number} length */
  tooLong: (length) => `This HTML holds all of Infotrail, ${(length / 1e6).toFixed(1)} MB, `
    + 'and is too long to show. Copy it, or download it to include in your page.',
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
   * What has been made of the present choices so far.
   * @type {{error?: unknown, image?: StillImage, still?: string, singleFile?: string}}
   */
  let made = {};
  /** Resolves once the snippet has all that it carries. */
  let packed = Promise.resolve();
  /** The HTML, or empty while there is none. */
  let snippet = '';
  /** Counts the changes of choice, so that what was made of an earlier one is not used. */
  let version = 0;

  /**
   * What a teacher should know of the snippet.
   * @param {string} kind
   * @param {URL | undefined} site
   */
  function notesOn(kind, site) {
    const notes = [];
    const noteOnData = kind === 'srcdoc' ? WORDS.dataGoes : WORDS.dataStays;
    if (data) notes.push(noteOnData(data.name));
    if (unrunWarning()) notes.push(unrunWarning());
    if (state.learners.length > 0) notes.push(WORDS.codeWaits);
    if (site && !isPublic(site)) notes.push(WORDS.privateAddress);
    else if (site?.protocol === 'http:') notes.push(WORDS.plainHTTP);
    if (made.image) notes.push(WORDS.upload(made.image.file));
    else if (preview.isRefused && site) notes.push(WORDS.noFrames);
    else if (!preview.hasControls || preview.isRefused) notes.push(WORDS.noControls);
    return notes.join(' ');
  }

  /** Shows the snippet, or throws an error that says why there is none. */
  function showSnippet() {
    const { kind, spec, height } = form.read();
    const holdsAll = kind === 'srcdoc';
    address.element.hidden = holdsAll || !address.isAsked;
    const site = holdsAll ? undefined : address.read();
    if (kind === 'still' && data) throw new Error(WORDS.stillOfData);
    if (made.error) throw made.error;
    const isThisSingleFile = archive && !address.isAsked;
    if (kind === 'element' && site && (isThisSingleFile || !isFolder(site))) {
      throw new Error(WORDS.needsFolder);
    }

    const isDrawing = kind === 'still' && !made.image;
    const isComplete = holdsAll ? made.singleFile : site && !isDrawing;
    if (isComplete) snippet = SNIPPETS[kind]({ ...made, site, spec, title, height });
    if (holdsAll) {
      code.placeholder = snippet ? WORDS.tooLong(snippet.length) : WORDS.packing;
    } else {
      code.value = snippet;
      code.placeholder = site ? WORDS.drawing : WORDS.needsAddress;
    }
    imageButton.hidden = !made.image;
    htmlButton.hidden = !made.singleFile;
    note.textContent = notesOn(kind, site);
  }

  function updateOutcome() {
    snippet = '';
    code.value = '';
    imageButton.hidden = true;
    htmlButton.hidden = true;
    for (const text of [problem, note, status]) text.textContent = '';
    try {
      showSnippet();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  }

  /** @returns {Promise<typeof made | undefined>} */
  async function drawPreview() {
    const { kind, spec, height = DEFAULT_HEIGHT } = form.read();
    if (kind !== 'still') {
      await preview.show(spec, height);
      return preview.isRefused ? {} : undefined; // A refusal adds a note.
    }
    const file = `${fileStem()}.png`;
    return { image: { file, ...await preview.showStill(spec, height) } };
  }

  function fileStem() {
    const { spec, height = DEFAULT_HEIGHT } = form.read();
    return `infotrail-${view}-${shortHash(spec + height)}`;
  }

  /**
   * Returns a function that makes something of the latest choices, and adds it to the outcome.
   * @param {() => Promise<typeof made | undefined>} make
   */
  const maker = (make) => latestOnly(async (/** @type {number} */ madeVersion) => {
    const result = await make().catch((error) => ({ error }));
    if (madeVersion !== version || !result) return;
    Object.assign(made, result);
    updateOutcome();
  });
  const updatePreview = maker(drawPreview);
  const updateContents = maker(async () => contentsFor(form.read()));

  function onChoice() {
    version++;
    made = {};
    updateOutcome();
    const contentsMade = updateContents(version);
    const previewDrawn = updatePreview(version);
    // The image of a linked still is the one that the preview draws.
    packed = form.isStill() ? previewDrawn : contentsMade;
  }

  async function copy() {
    await packed;
    if (!snippet) {
      status.textContent = problem.textContent ? 'Correct the problem first.' : code.placeholder;
      if (address.isAsked) address.input.focus();
    } else if (await copyText(snippet)) {
      status.textContent = 'Copied.';
    } else if (made.singleFile) {
      status.textContent = WORDS.noClipboardForFile;
    } else {
      status.textContent = WORDS.noClipboard;
      code.focus();
    }
  }

  const imageButton = button('Download the image', async () => {
    await packed;
    if (!made.image) return;
    h('a', { href: made.image.url, download: made.image.file }).click();
    status.textContent = WORDS.saveByHand;
  });

  let htmlURL = '';
  const htmlButton = button('Download the HTML', async () => {
    await packed;
    if (!snippet) return;
    URL.revokeObjectURL(htmlURL);
    htmlURL = URL.createObjectURL(new Blob([snippet, '\n'], { type: 'text/html' }));
    h('a', { href: htmlURL, download: `${fileStem()}.html` }).click();
  });

  const form = await embedForm(wasPlaying, onChoice);
  const address = addressField(updateOutcome);
  const preview = await livePreview(form.read().spec);
  const copyButton = button('Copy', copy, { className: 'primary' });
  const actions = actionRow(copyButton, imageButton, htmlButton, status);
  const outcome = h('div', { className: 'outcome' }, address.element, problem, note, code, actions);
  const dialog = openDialog('Embed', 'embed', form.element, preview.element, outcome);
  dialog.addEventListener('close', () => {
    preview.close();
    URL.revokeObjectURL(htmlURL);
    void resume();
  });
  onChoice();
}
