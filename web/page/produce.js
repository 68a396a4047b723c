// Makes each kind of export as a Blob.
import { callAsJob } from './engine.js';
import { singleFile } from './single.js';
import { rules } from './store.js';
import { recordVideo, VIDEO_FORMATS } from './video.js';

/**
 * @param {string} name Of the format.
 * @param {ExportOptions} options
 * @param {Job} [job]
 * @returns {Promise<Blob>}
 */
export async function produce(name, options, job = {}) {
  if (name === 'html') return singleFile();
  const formats = [...rules.export.formats, ...VIDEO_FORMATS];
  const format = formats.find((known) => known.name === name);
  if (!format) {
    const names = formats.map((known) => known.name).join(', ');
    throw new Error(`cannot export "${name}": the formats are ${names} and html`);
  }
  if (VIDEO_FORMATS.includes(format)) return recordVideo(format, options, job);

  /** @type {Exported} */
  const { bytes, warning } = await callAsJob('export', { ...options, format: name }, job);
  job.warn?.(warning);
  return new Blob([bytes], { type: format.mediaType });
}
