// The other frames of this site in the same page. Together they must keep within the browser's
// WebGL contexts: past the last, it takes the oldest away, whose frame would then take another's.

/** Android has eight contexts. This leaves two for the host. */
const MAX_CONTEXTS = 6;

/** @typedef {'webgl' | 'svg' | ''} EngineKind How an engine draws. It is empty for none. */

/**
 * Says what engine this frame has, where its neighbours can read it.
 * @param {EngineKind} kind
 */
export function noteEngine(kind) {
  document.documentElement.dataset.engine = kind;
}

/**
 * @param {Window} frame
 * @returns {Window[]} It, and all the frames inside it. This much is allowed across origins.
 */
function framesIn(frame) {
  const children = Array.from({ length: frame.length }, (_, i) => frame[i]);
  return [frame, ...children.flatMap(framesIn)];
}

/** @param {Window} frame */
function engineOf(frame) {
  try {
    return frame.document.documentElement.dataset.engine;
  } catch {
    return undefined; // It is of another origin.
  }
}

/** The kind of each engine that runs in another frame of this page. */
export function otherEngines() {
  const others = framesIn(top ?? window).filter((frame) => frame !== window);
  return others.map(engineOf).filter(Boolean);
}

/**
 * Whether a new stage may use WebGL. If not, it draws through SVG.
 * @param {boolean} isWanted
 * @param {boolean} hasLostOne Whether an earlier stage lost its context.
 */
export function claimContext(isWanted, hasLostOne) {
  const inUse = otherEngines().filter((kind) => kind === 'webgl').length;
  // A sandbox cannot see its neighbours. A lost context is its only sign of too many.
  const isCrowded = inUse >= MAX_CONTEXTS || (hasLostOne && window.origin === 'null');
  const webgl = isWanted && !isCrowded;
  noteEngine(webgl ? 'webgl' : 'svg');
  return webgl;
}
