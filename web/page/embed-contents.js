// What a snippet carries beside its scene's address: a still, or the whole single file.
import { call } from './engine.js';
import { blockingLearner } from './learners.js';
import { singleFile } from './single.js';
import { DEFAULT_HEIGHT, DEFAULT_WIDTH } from './snippets.js';
import { packStill } from './still.js';
import { state } from './store.js';

/** About how high the header, the caption and the footer each are, in CSS pixels. */
const BAR_HEIGHT = 58;

/**
 * How much of an embed's height its controls take.
 * @param {string[]} controls
 */
function heightOf(controls) {
  const ownBars = controls.filter((name) => ['caption', 'play'].includes(name));
  const hasHeader = controls.some((name) => name && name !== 'none' && !ownBars.includes(name));
  return BAR_HEIGHT * (ownBars.length + Number(hasHeader));
}

/**
 * @param {object} choices
 * @param {string} choices.kind
 * @param {string} choices.spec
 * @param {string} choices.changes
 * @param {string[]} choices.controls
 * @param {boolean} choices.carriesStill
 * @param {number} [choices.height]
 * @returns {Promise<{still?: string, singleFile?: string} | undefined>}
 */
export async function contentsFor(choices) {
  const { kind, spec, changes, controls, carriesStill, height = DEFAULT_HEIGHT } = choices;
  if (kind === 'srcdoc') return { singleFile: await (await singleFile(spec)).text() };
  if (!carriesStill || blockingLearner()) return undefined;
  // A readout waits until the cycle under the playhead is computed. Held work stays as it is.
  if (state.timeline && !state.waiting) await call('readout').catch(() => {});
  // This page's engine draws it, since the preview's may not have done the scene's work yet.
  const size = { width: DEFAULT_WIDTH, height: Math.max(height - heightOf(controls), height / 2) };
  return { still: await packStill(await call('still', { spec: changes, ...size })) };
}
