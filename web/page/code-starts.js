// The code editor's menu of texts to start from: the engine's starting points, and the user's own
// texts that the scene no longer has.
import { codeRunBefore } from './consent.js';
import { h } from './dom.js';
import { draftsSetAside } from './drafts.js';
import { actionMenu } from './menu.js';
import { rules, state } from './store.js';

/** How many texts that were run before are offered. */
const MAX_EARLIER = 12;

const formatTime = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' }).format;

/** @param {string} code */
export const isStarter = (code) => rules.learners.starters.some((starter) => starter.code === code);

/** @param {AllowedCode | Draft} text */
const withLabel = ({ name, code, time }) => ({
  label: `${name || 'Without a name'}, ${formatTime(time)}`,
  code,
});

/** @returns {[title: string, texts: {label: string, code: string}[]][]} */
function groups() {
  const inScene = state.learners.map(({ code }) => code);
  const earlier = codeRunBefore().filter(({ code }) => !inScene.includes(code) && !isStarter(code));
  return [
    ['Starting points', rules.learners.starters],
    ['Your edits that were not run', draftsSetAside().map(withLabel)],
    ['Run earlier', earlier.slice(0, MAX_EARLIER).map(withLabel)],
  ];
}

/** @param {(code: string) => void} choose */
export function startMenu(choose) {
  const menu = actionMenu('Start from', choose);
  const [prompt] = menu.options;
  let shown = '';
  return {
    element: menu,
    /** An open menu would close if its options were replaced, so they stay unless they differ. */
    update() {
      const filled = groups().filter(([, texts]) => texts.length > 0);
      const json = JSON.stringify(filled);
      if (json === shown) return;
      shown = json;
      menu.replaceChildren(prompt, ...filled.map(([title, texts]) => {
        const options = texts.map(({ label, code }) => h('option', { value: code }, label));
        return h('optgroup', { label: title }, ...options);
      }));
    },
  };
}
