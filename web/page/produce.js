// Makes each kind of export as a file with a name of its own.
import { call } from './engine.js';
import { piecesOf } from './pieces.js';
import { singleFile } from './single.js';
import { rules } from './store.js';
import { recordVideo, VIDEO_FORMATS } from './video.js';

/**
 * @param {Format} format
 * @param {ExportOptions} options
 * @param {Job} job
 * @returns {Promise<{name: string, parts: BlobPart[]}>}
 */
async function fromEngine(format, options, job) {
  let name = '';
  const parts = [];
  for await (const piece of piecesOf(format.name, options, job)) {
    name = piece.name;
    parts.push(new Blob([piece.bytes]));
  }
  return { name, parts };
}

async function offlineFile() {
  const name = await call('export', { step: 'name' });
  const page = await singleFile();
  return new File([page], `${name}.html`, { type: page.type });
}

/**
 * @param {string} extension The format's name.
 * @param {ExportOptions} options
 * @param {Job} [job]
 * @returns {Promise<File>}
 */
export async function produce(extension, options, job = {}) {
  if (extension === 'html') return offlineFile();
  const formats = [...rules.export.formats, ...VIDEO_FORMATS];
  const format = formats.find((known) => known.name === extension);
  if (!format) {
    const names = formats.map((known) => known.name).join(', ');
    throw new Error(`cannot export "${extension}": the formats are ${names} and html`);
  }
  const video = VIDEO_FORMATS.find((known) => known === format);
  const making = video ? recordVideo(video, options, job) : fromEngine(format, options, job);
  const { name, parts } = await making;
  return new File(parts, `${name}.${extension}`, { type: format.mediaType });
}
