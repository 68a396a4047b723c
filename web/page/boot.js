// Says why the page cannot start: the browser is too old, or the page's own files did not load.
//
// Any browser must be able to read this script, so it keeps to the syntax of ES5. It also keeps
// its name from version to version, so that an index.html whose other files are gone still finds
// it. So it must rely on little in the document: the ids of a few elements.
/* eslint-disable no-var */
import { reloadIfRepublished } from './republished.js';

/** How long the page's scripts may take to arrive, in milliseconds. */
var LOAD_TIMEOUT = 20000;

var TOO_OLD = 'This browser is too old for Infotrail. '
  + 'It needs Chrome 108, Firefox 121, Safari 16.4 or later.';
var NO_WEBASSEMBLY = 'Infotrail needs WebAssembly, which is turned off in this browser.';
var ISOLATED = 'Infotrail cannot load its files from a folder or inside this sandboxed frame. '
  + 'Use the single file, infotrail.html, which works in both.';
var NOT_LOADED = 'Infotrail could not be downloaded. Check the connection.';

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Each of these is the last thing that the page needs to have come to one browser. */
function isRecentBrowser() {
  return 'DecompressionStream' in window // Safari 16.4
    && CSS.supports('selector(:has(a))') // Firefox 121
    && CSS.supports('height', '1dvh'); // Chrome 108
}

/** @param {string} text */
function showFailure(text) {
  byId('loading').hidden = true;
  byId('message').hidden = false;
  byId('message-text').textContent = text;
  byId('message-actions').textContent = '';
}

function hideFailure() {
  byId('loading').hidden = false;
  byId('message').hidden = true;
}

/**
 * Stops the page from starting its engine.
 * @param {string} reason
 */
function refuse(reason) {
  window.infotrailRefused = true;
  if (window.infotrailEngineRequest) window.infotrailEngineRequest.abort();
  showFailure(reason);
}

/** @param {any} element A script, or a link to a style sheet. */
function fetchAgain(element) {
  return fetch(element.src || element.href, { cache: 'reload' }).then(function (response) {
    return response.blob();
  });
}

/** A reload alone would use a script or a style sheet that the browser has kept cut short. */
function retry() {
  hideFailure();
  setTimeout(offerRetry, LOAD_TIMEOUT);
  var elements = document.querySelectorAll('script[src], link[rel="stylesheet"]');
  Promise.all(Array.prototype.map.call(elements, fetchAgain)).then(function () {
    location.reload();
  }, offerRetry);
}

function offerRetry() {
  showFailure(NOT_LOADED);
  var button = document.createElement('button');
  button.textContent = 'Retry';
  button.onclick = retry;
  byId('message-actions').appendChild(button);
}

function explainLoadFailure() {
  if (window.origin === 'null' || location.protocol === 'file:') {
    showFailure(ISOLATED);
    return;
  }
  reloadIfRepublished(false).then(function (isReloading) {
    if (!isReloading) offerRetry();
  });
}

function isUnstyled() {
  var message = document.getElementById('unstyled');
  return message !== null && getComputedStyle(message).display !== 'none';
}

/** The document's own message says to reload. This makes that help. */
function refreshStyles() {
  var link = document.querySelector('link[rel="stylesheet"]');
  fetchAgain(link).then(function () {
    reloadIfRepublished(false);
  }, function () {});
}

/** The modules come after this script, and have run or failed by DOMContentLoaded. */
function watchLoading() {
  var isLate = false;
  var timer = setTimeout(function () {
    isLate = true;
    offerRetry();
  }, LOAD_TIMEOUT);
  document.addEventListener('DOMContentLoaded', function () {
    clearTimeout(timer);
    if (isLate) hideFailure();
    if (!window.infotrail) explainLoadFailure();
    else if (isUnstyled()) refreshStyles();
  });
}

if (!isRecentBrowser()) refuse(TOO_OLD);
else if (!window.WebAssembly) refuse(NO_WEBASSEMBLY);
else watchLoading();
