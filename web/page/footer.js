// The footer: playback, the scrubber, and the view's quick controls.
import { byId, setSlider } from './dom.js';
import { act } from './engine.js';
import { fieldBar } from './fields.js';
import { cycle, on, state, watch } from './store.js';

const count = new Intl.NumberFormat('en').format;

export const togglePlay = () => act(state.timeline?.playing ? 'pause' : 'play');

export function connectFooter() {
  byId('play').onclick = togglePlay;
  byId('step-back').onclick = () => act('step', { by: -1 });
  byId('step').onclick = () => act('step', { by: 1 });
  byId('new-run').onclick = () => act('newRun');
  byId('moves').querySelectorAll('button').forEach((move, action) => (move.onclick = () => act('move', { action })));

  watch((s) => [Boolean(s.timeline), s.you, s.bar.length > 0, Boolean(s.data)], ([timed, you, hasBar, recorded]) => {
    byId('footer').hidden = !timed && !hasBar;
    byId('transport').hidden = byId('timeline').hidden = !timed;
    byId('play').hidden = byId('step-back').hidden = byId('step').hidden = you;
    byId('new-run').hidden = recorded;
    byId('moves').hidden = !you;
  });
  watch((s) => s.timeline?.playing, (playing) => {
    byId('play').ariaLabel = byId('play').title = playing ? 'Pause' : 'Play';
  });
  watch((s) => s.bar, fieldBar(byId('bar')));
  connectScrubber();
}

function connectScrubber() {
  const scrubber = /** @type {HTMLInputElement} */ (byId('scrubber'));
  const label = byId('cycle').appendChild(new Text());
  let total = '';
  // The thumb is the user's while it is held, and until the engine has caught up with it.
  let held = false;
  let seeks = 0;
  let resume = false;

  const show = () => {
    // A player's run is as long as the moves made so far.
    label.data = state.you && cycle === state.timeline?.cycles ? `cycle ${total}` : `cycle ${count(cycle)} of ${total}`;
    if (!held && !seeks) setSlider(scrubber, cycle);
  };
  on('tick', show);
  watch((s) => s.timeline?.cycles ?? 0, (cycles) => {
    total = count(cycles);
    scrubber.max = String(cycles);
    byId('cycle').dataset.widest = `cycle ${total} of ${total}`;
    show();
  });

  scrubber.oninput = async () => {
    setSlider(scrubber, scrubber.value);
    seeks++;
    await act('seek', { cycle: scrubber.valueAsNumber });
    seeks--;
    show();
  };
  scrubber.onpointerdown = () => {
    held = true;
    resume = Boolean(state.timeline?.playing);
    if (resume) void act('pause');
  };
  scrubber.onpointerup = scrubber.onpointercancel = () => {
    held = false;
    if (resume && scrubber.value !== scrubber.max) void act('play');
    resume = false;
  };
}
