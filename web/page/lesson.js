// The guided lesson's card, which takes the caption's place beside the picture.
import { button, byId, h } from './dom.js';
import { act } from './engine.js';
import { pair, state, watch } from './store.js';

/** @param {number | ''} step The empty string leaves the lesson. */
const go = (step) => act('set', { spec: pair('lesson', step) });

async function leave() {
  await go('');
  byId('surface').focus({ preventScroll: true });
}

/** @param {number} by */
function turn(by) {
  const { step = 0, steps = 0 } = state.lesson ?? {};
  if (step + by > steps) void leave();
  else if (step + by >= 1) void go(step + by);
}

export function connectLesson() {
  const card = byId('lesson');
  const [title, text, place] = [h('h2'), h('p'), h('span', { className: 'muted' })];
  const back = button('Back', () => turn(-1));
  const next = button('Next', () => turn(1), { className: 'primary' });
  card.append(
    h('div', { className: 'words', 'aria-live': 'polite', tabIndex: 0 }, title, text),
    h('div', { className: 'turns' }, place, back, next, button('×', leave, { className: 'close', 'aria-label': 'Close the lesson' })),
  );

  watch((s) => s.lesson, (lesson) => {
    card.hidden = !lesson;
    byId('open-lesson').ariaPressed = String(Boolean(lesson));
    if (!lesson) return;
    title.textContent = lesson.title;
    text.textContent = lesson.text;
    place.textContent = `Step ${lesson.step} of ${lesson.steps}`;
    back.ariaDisabled = String(lesson.step === 1);
    next.textContent = lesson.step === lesson.steps ? 'Finish' : 'Next';
  });

  byId('open-lesson').onclick = async () => {
    await go(state.lesson ? '' : 1);
    if (state.lesson) next.focus({ preventScroll: true });
  };
}
