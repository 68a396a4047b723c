// Which learners' code may run: what the user has typed or pressed Run on, and what the site's
// author built into it. The engine runs nothing else, and each new stage is told again.
import { contents } from './contents.js';
import { sessionList } from './storage.js';

/** The oldest code is forgotten past this many characters, which is more than the history holds. */
const MAX_CHARACTERS = 2 ** 20;

/** @type {SessionList<AllowedCode>} */
const allowed = sessionList('allowed');

/** What the user has run in this tab, newest first. */
export const codeRunBefore = allowed.read;

/** Each text that may run. */
export function allowedCode() {
  const builtIn = contents.code ?? [];
  return [...builtIn, ...allowed.read().map(({ code }) => code)];
}

/** @param {Learner[]} learners Those whose code the user has just run. */
export function rememberConsent(learners) {
  const added = learners.map(({ name, code }) => ({ name, code, time: Date.now() }));
  const older = allowed.read().filter(({ code }) => !added.some((entry) => entry.code === code));
  let characters = 0;
  allowed.write([...added, ...older].filter(({ code }) => {
    characters += code.length;
    return characters <= MAX_CHARACTERS;
  }));
}
