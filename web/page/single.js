// Saves the page as one offline file: the wrapper, with an archive of the site and the present
// scene in it. The command does the same in page.go.
import { archive, contents } from './contents.js';
import { decodeBase64, engineBytes, fetchFile, workerBytes } from './files.js';
import { isOtherVersion } from './republished.js';
import { contentsOf } from './storage.js';
import { data, state } from './store.js';

/**
 * @param {BlobPart} bytes
 * @returns {Promise<string>}
 */
function encodeBase64(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}

/** @param {string} name */
async function bytesOf(name) {
  if (name === contents.modules.engine.name) return engineBytes();
  if (name === contents.modules.worker.name) return workerBytes();
  const response = await fetchFile(name);
  return response.blob();
}

/** @returns {Promise<Archive['files']>} */
async function fetchSite() {
  const index = await (await fetchFile('index.html')).text();
  if (isOtherVersion(index)) {
    throw new Error('This site has been updated. Reload the page, and save it then.');
  }
  /** @type {string[]} */
  const names = await (await fetchFile(contents.list)).json();
  const entries = names.map(async (name) => [name, await encodeBase64(await bytesOf(name))]);
  return Object.fromEntries(await Promise.all(entries));
}

/** @returns {Promise<Archive['data']>} */
async function importedFile() {
  const blob = data && await contentsOf(data);
  if (!blob || !state.data) return undefined;
  return { name: state.data.name, base64: await encodeBase64(blob) };
}

/** @param {string} [spec] The scene that the file opens on. */
export async function singleFile(spec = state.spec) {
  /** @type {Archive} */
  const saved = {
    spec,
    data: await importedFile(),
    files: archive?.files ?? await fetchSite(),
  };
  const wrapper = new TextDecoder().decode(decodeBase64(saved.files[contents.wrapper]));
  const json = JSON.stringify(saved).replaceAll('<', '\\u003c');
  // A replacement that a function gives is taken as it is, $ signs and all.
  return new Blob([wrapper.replace('{{archive}}', () => json)], { type: 'text/html' });
}
