// The guided lesson's card, which takes the caption's place beside the picture.
import { defaultScene } from './address.js';
import { button, byId, firstClick, focusPicture, h } from './dom.js';
import { tryCall } from './engine.js';
import { lastOwnStep } from './history.js';
import { hasKey, specOf } from './link.js';
import { rules, state, watch } from './store.js';
import { revisit } from './tabs.js';

/** @param {number} step */
const goToStep = (step) => tryCall('set', { spec: specOf(rules.keyNames.lesson, step) });

/** Returns to the scene from before the lesson. */
async function leave() {
  const siteOpensOnLesson = hasKey(defaultScene.spec, rules.keyNames.lesson);
  const fallback = siteOpensOnLesson ? { spec: '' } : defaultScene;
  await revisit(() => lastOwnStep() ?? fallback);
  focusPicture();
}

/** @param {-1 | 1} direction */
function turn(direction) {
  if (!state.lesson) return;
  const next = state.lesson.step + direction;
  if (next > state.lesson.steps) void leave();
  else if (next >= 1) void goToStep(next);
}

export function connectLesson() {
  const card = byId('lesson');
  const title = h('h2');
  const text = h('p');
  const position = h('span', { className: 'muted' });
  const back = button('Back', () => turn(-1));
  const next = button('Next', () => turn(1), { className: 'primary' });
  const close = button('×', leave, { className: 'close', 'aria-label': 'Close the lesson' });
  card.append(
    h('div', { className: 'words', 'aria-live': 'polite', tabIndex: 0 }, title, text),
    h('div', { className: 'turns' }, position, back, next, close));

  watch((s) => s.lesson, (lesson) => {
    card.hidden = !lesson;
    byId('open-lesson').ariaPressed = String(Boolean(lesson));
    if (!lesson) return;
    title.textContent = lesson.title;
    text.textContent = lesson.text;
    position.textContent = `Step ${lesson.step} of ${lesson.steps}`;
    back.ariaDisabled = String(lesson.step === 1);
    next.textContent = lesson.step === lesson.steps ? 'Finish' : 'Next';
  });

  byId('open-lesson').onclick = firstClick(async () => {
    if (state.lesson) await leave();
    else await goToStep(1);
    if (state.lesson) next.focus({ preventScroll: true });
  });
}
