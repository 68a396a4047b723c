// The code editor's changes to the scene. Each takes the function that calls the engine, since it
// must have its turn (engine.js) to itself. Code that the user runs is allowed from then on.
import { rememberConsent } from './consent.js';
import { keepText, textOf } from './drafts.js';
import { state } from './store.js';

/** The learners whose code waits for the user's consent. */
export const waitingLearners = () => state.learners.filter(({ isAllowed }) => !isAllowed);

/**
 * Gives a learner a name and code, or adds it if the scene does not have it. Whatever the editor
 * has of it besides that code stays as its draft.
 * @param {Call} send
 * @param {Learner} learner
 * @param {{name: string, code: string}} wanted
 * @returns {Promise<Learner>} The learner as it now is.
 */
export async function setLearner(send, learner, wanted) {
  const others = state.learners.map(({ name }) => name).filter((name) => name !== learner.name);
  /** @type {State} */
  const answer = await send('setLearner', { ...wanted, replaces: learner.name });
  // The engine may have chosen the name, and tidied the code.
  const [changed] = answer.learners.filter(({ name }) => !others.includes(name));
  rememberConsent([changed]);

  const text = textOf(learner);
  keepText(learner, learner.code);
  keepText(changed, text === wanted.code ? changed.code : text);
  return changed;
}

/**
 * Lets code run that the user has been shown.
 * @param {Call} send
 * @param {Learner[]} learners
 */
export async function allow(send, learners) {
  rememberConsent(learners);
  await send('allowCode', { codes: learners.map(({ code }) => code) });
}
