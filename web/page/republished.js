// Gets a reader out of an index.html that the browser has kept, and whose files have since gone
// from the host. boot.js uses this too, so it keeps to the syntax of ES5.
/* eslint-disable no-var */

/** How long the server has to answer, in milliseconds. */
var TIMEOUT = 5000;

/**
 * The part of an index.html that names its version's files.
 * @param {Document} index
 */
function versionOf(index) {
  var contents = index.getElementById('contents');
  return contents && contents.textContent;
}

/**
 * Whether an index.html belongs to another version of the site than this page does.
 * @param {string} html
 */
export function isOtherVersion(html) {
  var version = versionOf(new DOMParser().parseFromString(html, 'text/html'));
  return version !== null && version !== versionOf(document);
}

/** Whether the page has just been reloaded. Doing so again, unasked, might never end. */
function wasReloaded() {
  var entries = performance.getEntriesByType('navigation');
  return entries.some(function (entry) {
    return /** @type {PerformanceNavigationTiming} */ (entry).type === 'reload';
  });
}

/**
 * Asks the server for this page, and reloads it if that has another version.
 * @param {boolean} hasPressedRetry
 * @returns {Promise<boolean>} Whether it is reloading.
 */
export function reloadIfRepublished(hasPressedRetry) {
  if (wasReloaded() && !hasPressedRetry) return Promise.resolve(false);
  return fetch(location.href, { cache: 'reload', signal: AbortSignal.timeout(TIMEOUT) })
    .then(function (response) {
      return response.text();
    })
    .then(isOtherVersion, function () {
      return false;
    })
    .then(function (isRepublished) {
      if (isRepublished) location.reload();
      return isRepublished;
    });
}
