// Saves the page as one offline file: the wrapper, with an archive of the site
// and the present scene in it. The command does the same in page.go.
import { archive, decode, ENGINE, engineBytes, fetchFile } from './files.js';
import { contentsOf } from './storage.js';
import { data, state } from './store.js';

/**
 * @param {BlobPart} bytes
 * @returns {Promise<string>}
 */
const encode = (bytes) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(new Blob([bytes]));
});

/** @returns {Promise<Archive['files']>} */
async function fetchSite() {
  /** @type {string[]} */
  const names = await (await fetchFile('files.json')).json();
  return Object.fromEntries(await Promise.all(names.map(async (name) =>
    [name, await encode(name === ENGINE ? await engineBytes() : await (await fetchFile(name)).blob())])));
}

export async function singleFile() {
  const blob = data && await contentsOf(data);
  /** @type {Archive} */
  const contents = {
    spec: state.spec,
    data: blob && state.data ? { name: state.data.name, base64: await encode(blob) } : undefined,
    files: archive?.files ?? (await fetchSite()),
  };
  const wrapper = new TextDecoder().decode(decode(contents.files['single.txt']));
  const json = JSON.stringify(contents).replaceAll('<', '\\u003c');
  return new Blob([wrapper.replace('{{archive}}', () => json)], { type: 'text/html' });
}
