// The footer: playback, the scrubber, and the view's quick controls.
import { byId, setSlider } from './dom.js';
import { tryCall } from './engine.js';
import { fieldBar } from './fields.js';
import { cycle, on, state, watch } from './store.js';

const formatCount = new Intl.NumberFormat('en').format;

export const togglePlay = () => tryCall(state.timeline?.playing ? 'pause' : 'play');

export function connectFooter() {
  byId('play').onclick = togglePlay;
  byId('step-back').onclick = () => tryCall('step', { by: -1 });
  byId('step').onclick = () => tryCall('step', { by: 1 });
  byId('new-run').onclick = () => tryCall('newRun');

  watch((s) => ({
    hasTimeline: Boolean(s.timeline),
    hasBar: s.bar.length > 0,
    canRerun: s.canRerun,
    isGame: s.you,
  }), showParts);
  watch((s) => (s.timeline?.playing ? 'Pause' : 'Play'), (label) => {
    byId('play').ariaLabel = label;
    byId('play').title = label;
  });
  watch((s) => s.bar, fieldBar(byId('bar')));
  connectScrubber();
}

/** @param {Record<'hasTimeline' | 'hasBar' | 'canRerun' | 'isGame', boolean>} scene */
function showParts({ hasTimeline, hasBar, canRerun, isGame }) {
  byId('footer').classList.toggle('unused', !hasTimeline && !hasBar);
  for (const id of ['transport', 'timeline']) byId(id).hidden = !hasTimeline;
  for (const id of ['play', 'step-back', 'step']) byId(id).hidden = isGame;
  byId('new-run').hidden = !canRerun;
  byId('moves').hidden = !isGame;
}

function connectScrubber() {
  const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
  const label = byId('cycle').appendChild(new Text());
  let total = '';
  // The thumb is the user's while it is held, and until the engine has caught up with it.
  let isHeld = false;
  let unansweredSeeks = 0;
  let playsOnRelease = false;

  function showCycle() {
    // A player's run is as long as the moves made so far.
    const isLatestMove = state.you && cycle === state.timeline?.cycles;
    label.data = isLatestMove ? `cycle ${total}` : `cycle ${formatCount(cycle)} of ${total}`;
    if (!isHeld && unansweredSeeks === 0) setSlider(scrubber, cycle);
  }
  on('tick', showCycle);
  watch((s) => s.timeline?.cycles ?? 0, (cycles) => {
    total = formatCount(cycles);
    scrubber.max = String(cycles);
    // The styles keep room for this text, so that the scrubber does not move as the count grows.
    byId('cycle').dataset.widest = `cycle ${total} of ${total}`;
    showCycle();
  });

  function release() {
    isHeld = false;
    if (playsOnRelease && scrubber.value !== scrubber.max) void tryCall('play');
    playsOnRelease = false;
  }
  scrubber.onpointerdown = () => {
    isHeld = true;
    playsOnRelease = Boolean(state.timeline?.playing);
    if (playsOnRelease) void tryCall('pause');
  };
  scrubber.oninput = async () => {
    setSlider(scrubber, scrubber.value);
    unansweredSeeks++;
    await tryCall('seek', { cycle: scrubber.valueAsNumber });
    unansweredSeeks--;
    showCycle();
  };
  scrubber.onpointerup = release;
  scrubber.onpointercancel = release;
}
