// Makes each kind of export as a Blob.
import { call } from './engine.js';
import { singleFile } from './single.js';
import { on } from './store.js';
import { record } from './video.js';

/** The formats that the engine writes. @type {Record<string, string | undefined>} */
const TYPES = { svg: 'image/svg+xml', png: 'image/png', pdf: 'application/pdf', csv: 'text/csv', gif: 'image/gif' };

/** @typedef {{signal?: AbortSignal, progress?: (fraction: number) => void}} Job */

/** The GIF being made. @type {Job | undefined} */
let clip;
on('progress', (fraction) => clip?.progress?.(fraction));

/**
 * @param {string} format
 * @param {ExportOptions} options
 * @param {Job} [job] Follows and cancels a clip.
 * @returns {Promise<Blob>}
 */
export async function produce(format, options, job = {}) {
  if (format === 'html') return singleFile();
  if (format === 'webm' || format === 'mp4') return record(`video/${format}`, options, job);
  if (!Object.hasOwn(TYPES, format)) throw new Error(`cannot export "${format}": the formats are ${Object.keys(TYPES).join(', ')}, webm, mp4 and html`);
  if (format === 'gif') {
    clip = job;
    job.signal?.addEventListener('abort', () => call('cancel'));
  }
  return new Blob([await call('export', { ...options, format })], { type: TYPES[format] });
}
