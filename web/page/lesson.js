// The guided lesson's card, which takes the caption's place beside the picture.
import { home } from './address.js';
import { button, byId, firstClick, h } from './dom.js';
import { act } from './engine.js';
import { lastOwnStep } from './history.js';
import { state, watch } from './store.js';
import { revisit } from './tabs.js';

/** @param {number} step */
const go = (step) => act('set', { spec: `lesson=${step}` });

/** Returns to the scene from before the lesson. */
async function leave() {
  const otherwise = new URLSearchParams(home.spec).has('lesson') ? { spec: '' } : home;
  await revisit(() => lastOwnStep() ?? otherwise);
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

  byId('open-lesson').onclick = firstClick(async () => {
    await (state.lesson ? leave() : go(1));
    if (state.lesson) next.focus({ preventScroll: true });
  });
}
