// Asks for the site's files. download.js reads the answers.
import { contents } from './contents.js';

/**
 * @param {string} url
 * @param {RequestCache} cache With 'reload', the server is asked whatever the browser has kept.
 * @returns {FileRequest}
 */
export function request(url, cache) {
  const controller = new AbortController();
  const response = fetch(url, { cache, signal: controller.signal });
  response.catch(() => {}); // Whoever reads the answer reports the failure.
  return { response, abort: () => controller.abort() };
}

/** What follows a lent engine's URL, so that a frame of another version does not borrow it. */
export const LOAN_SUFFIX = `#${contents.modules.engine.name}`;

/**
 * Asks for the engine: for another frame's copy if this frame is named after it (see lend.js), or
 * else for the site's.
 * @returns {FileRequest}
 */
export function requestEngine() {
  const loan = window.name;
  // Only this origin can make such a name.
  const isLoan = loan.startsWith(`blob:${location.origin}/`) && loan.endsWith(LOAN_SUFFIX);
  if (!isLoan) return request(contents.modules.engine.name, 'default');
  return { ...request(loan.slice(0, -LOAN_SUFFIX.length), 'default'), isLoan };
}
