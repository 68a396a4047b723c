// Fetches an export from the engine a piece at a time, so that no copy of it stalls the page.
import { call, callAsJob } from './engine.js';

let lastID = 0;

/**
 * The engine writes each piece only when it is asked for.
 * @param {string} format
 * @param {ExportOptions} options
 * @param {Job} job
 * @returns {AsyncGenerator<Exported>}
 */
export async function* piecesOf(format, options, job) {
  const id = String(++lastID);
  /** @type {Exported} */
  let piece = await callAsJob('export', { ...options, format, id, step: '' }, job);
  try {
    job.inform?.(piece);
    yield piece;
    while (piece.more) {
      piece = await callAsJob('export', { id, step: 'next' }, job);
      yield piece;
    }
  } finally {
    if (piece.more) await call('export', { id, step: 'close' });
  }
}
