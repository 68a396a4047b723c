// What a frame shows until its engine is live, where early.js has shown no poster: the still that
// its snippet carries, or the site's poster if the embed has the same picture.
import { byId, h, isTopLevel } from './dom.js';
import { archive } from './files.js';
import { loadStill, STILL_NAME } from './still.js';
import { state } from './store.js';

/** The parts of a spec that make no difference to its first picture. */
const UNSEEN = /^(v|controls|caption|play|speed)=|^at=0$|^$/;

/** @param {string} spec */
const pictureOf = (spec) => spec.split('&').filter((pair) => !UNSEEN.test(pair)).sort().join('&');

/** Gives the poster the room that the picture will have, if the link plainly lists its controls. */
function leaveRoomForControls() {
  const controls = new URLSearchParams(location.hash.slice(1)).get('controls') ?? 'all';
  const isList = controls !== 'all' && /^[a-z,]+$/.test(controls);
  if (isList) document.documentElement.dataset.controls = controls.replaceAll(',', ' ');
}

/** @param {Node} poster */
function show(poster) {
  if (state || document.getElementById('poster')) return;
  leaveRoomForControls();
  byId('stage').prepend(poster);
  addEventListener('hashchange', () => document.getElementById('poster')?.remove(), { once: true });
}

export function showEmbedPoster() {
  if (isTopLevel) return;
  if (window.name.startsWith(STILL_NAME)) {
    const still = window.name.slice(STILL_NAME.length);
    window.name = ''; // After a reload, the frame may have another scene.
    // Without its still, the frame shows its progress alone.
    loadStill(still).then((image) => show(h('picture', { id: 'poster' }, image)), () => {});
    return;
  }
  const posters = document.getElementById('posters');
  const siteSpec = document.documentElement.dataset.spec ?? '';
  const isSitePicture = location.hash && pictureOf(location.hash.slice(1)) === pictureOf(siteSpec);
  if (posters instanceof HTMLTemplateElement && isSitePicture && !archive) show(posters.content);
}
