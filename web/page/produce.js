// Makes each kind of export as a Blob.
import { follow } from './engine.js';
import { singleFile } from './single.js';
import { record } from './video.js';

/** The formats that the engine writes. @type {Record<string, string | undefined>} */
const TYPES = { svg: 'image/svg+xml', png: 'image/png', pdf: 'application/pdf', csv: 'text/csv', gif: 'image/gif' };

/**
 * @param {string} format
 * @param {ExportOptions} options
 * @param {Job} [job]
 * @returns {Promise<Blob>}
 */
export async function produce(format, options, job = {}) {
  if (format === 'html') return singleFile();
  if (format === 'webm' || format === 'mp4') return record(`video/${format}`, options, job);
  if (!Object.hasOwn(TYPES, format)) throw new Error(`cannot export "${format}": the formats are ${Object.keys(TYPES).join(', ')}, webm, mp4 and html`);
  return new Blob([await follow('export', { ...options, format }, job)], { type: TYPES[format] });
}
