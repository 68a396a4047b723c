// Drives the editor of users' learners.
import { api, button, open, until } from './harness.js';

export * from './learner-code.js';

/** A scene whose work is quick. The first arm always pays, and the second never does. */
export const SCENE = 'view=bandit&arms=1,0&agents=max&runs=3&cycles=40&at=40&play=0';

export const codeField = (page) => page.locator('#code-text');
export const runButton = (page) => page.locator('#code .heading .primary');

/** Waits until the editor has a text. */
export const showsCode = (page, code) =>
  until(async () => (await codeField(page).inputValue()) === code);

/** Waits until the editor shows an error that matches, and returns it. */
export const problem = (page, text) =>
  page.locator('#code-problem', { hasText: text }).textContent();

/** The code of each learner in the page's link, by name. */
export async function learnersIn(page) {
  const items = new URLSearchParams(await api(page, 'get')).get('learners')?.split(',') ?? [];
  return Object.fromEntries(items.map((item) => {
    const [name, code] = item.split(':');
    return [name, Buffer.from(code, 'base64url').toString()];
  }));
}

/** Opens a scene, and adds a learner to it. */
export async function openEditor(t, spec = SCENE, options = {}) {
  const page = await open(t, spec, options);
  await button(page, 'Your own learner').click();
  await until(async () => 'mine' in await learnersIn(page));
  return page;
}

/** Types a learner and runs it. */
export async function runCode(page, code) {
  await codeField(page).fill(code);
  await runButton(page).click();
  await until(async () => Object.values(await learnersIn(page)).includes(code));
}

/** The numbers of the last agent, once they are computed. */
export const lastAgent = async (page) => (await api(page, 'readout')).agents.at(-1);

/** Presses Run on code that waits, and gives the numbers of the last agent. */
export async function consent(page) {
  await page.locator('#code .note', { hasText: 'has not run' }).waitFor();
  await runButton(page).click();
  await page.locator('#code .note:empty').waitFor({ state: 'attached' });
  return lastAgent(page);
}
