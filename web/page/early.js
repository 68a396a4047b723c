// The first script, which runs before anything is shown. It starts the engine's download, and
// shows the poster if that depicts this link's scene.
import { archive } from './contents.js';
import { requestEngine } from './request.js';

if (!archive) window.infotrailEngineRequest = requestEngine();

// The inline script that follows in index.html is for when this one is not found. A host's
// Content-Security-Policy would report it, so the browser must not even read it as a script.
document.write('<noscript>');

const root = document.documentElement;
const spec = location.hash.slice(1) || (archive ?? root.dataset).spec;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => void} run Called once the body has been read, and before the modules run. */
function whenParsed(run) {
  document.addEventListener('readystatechange', () => {
    // The state also changes when a frame is removed with only part of its body read.
    if (document.getElementById('footer')) run();
  }, { once: true });
}

function showPoster() {
  const template = /** @type {HTMLTemplateElement} */ (byId('posters'));
  template.replaceWith(template.content);
  root.classList.add('known');
  const removePoster = () => document.getElementById('poster')?.remove();
  addEventListener('hashchange', removePoster, { once: true });
}

function hideTitle() {
  document.title = 'Infotrail';
  byId('title').textContent = document.title;
}

// A spec may stand after a ?, in place of the #. Only the engine can tell.
const mayHaveSpecInQuery = !location.hash && location.search.includes('=');
if (spec === root.dataset.spec && !archive?.data && !mayHaveSpecInQuery) {
  whenParsed(showPoster);
} else {
  // The document came with the theme and the title of another scene.
  root.dataset.theme = new URLSearchParams(spec).get('theme') ?? '';
  whenParsed(hideTitle);
}
