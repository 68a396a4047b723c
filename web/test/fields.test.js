// The settings' fields while the engine's answers are late. Each test holds the calls back, so
// that an answer arrives at the worst moment for the person who types.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, becomes, holdCalls, keyOf, open, openSettings, settle, until } from './harness.js';

/** For each kind of field: a value as typed and as the engine writes it, and a refused one. */
const FIELDS = [
  {
    name: 'a text field',
    selector: '#key-cycles',
    key: 'cycles',
    typed: '2e3',
    written: '2000',
    inSpec: '2000',
    refused: 'plenty',
  },
  {
    name: "an agent's parameter",
    selector: '#key-agents-0-cooling-exact',
    key: 'agents',
    typed: '5e1',
    written: '50',
    inSpec: 'anneal:cooling=50',
    refused: 'plenty',
  },
];

for (const { name, selector, key, typed, written, inSpec, refused } of FIELDS) {
  /** Enters a value, whose answer waits for `answer`. */
  const enterLate = async (t) => {
    const page = await open(t, 'agents=anneal&play=0');
    await openSettings(page);
    const field = page.locator(selector);
    const release = await holdCalls(page);
    await field.fill(typed);
    await field.press('Enter');
    const answer = async () => {
      await release();
      await becomes(page, key, inSpec);
      await settle(page);
    };
    return { page, field, answer };
  };

  test(`${name}: typing replaces text that was selected before an answer came`, async (t) => {
    const { page, field, answer } = await enterLate(t);
    await field.selectText();
    await answer();
    assert.equal(await field.inputValue(), written);
    await page.keyboard.type('7');
    assert.equal(await field.inputValue(), '7');
  });

  test(`${name}: a selected part keeps the text as it is until the focus leaves`, async (t) => {
    const { field, answer } = await enterLate(t);
    await field.press('Shift+ArrowLeft');
    await answer();
    const selected = await field.evaluate((e) => e.value.slice(e.selectionStart, e.selectionEnd));
    assert.deepEqual([await field.inputValue(), selected], [typed, typed.at(-1)]);
    await field.blur();
    assert.equal(await field.inputValue(), written);
  });

  test(`${name}: half-typed text outlasts an answer, and a change of the form`, async (t) => {
    const { page, field, answer } = await enterLate(t);
    await field.fill('12');
    await answer();
    await api(page, 'set', 'runs=20&units=bits');
    await settle(page);
    await page.keyboard.type('3');
    assert.equal(await field.inputValue(), '123');
    await becomes(page, key, inSpec);
  });

  test(`${name}: Undo works after its text was typed again as it was`, async (t) => {
    const { page, field, answer } = await enterLate(t);
    await answer();
    for (const ending of [[], ['Enter'], ['Tab', 'Shift+Tab']]) {
      await field.selectText();
      await page.keyboard.type(written);
      for (const press of ending) await page.keyboard.press(press);
      await page.keyboard.press('Control+z');
      await until(async () => (await keyOf(page, key)) !== inSpec);
      await until(async () => (await field.inputValue()) !== written);
      await page.keyboard.press('Control+Shift+z');
      await until(async () => (await field.inputValue()) === written);
    }
  });

  test(`${name}: a refusal outlasts the answer to the edit before it`, async (t) => {
    const { page, field, answer } = await enterLate(t);
    const problem = page.locator(`#key-${key}-problem`);
    await field.fill(refused);
    await field.press('Enter');
    await answer();
    assert.match(await problem.textContent(), /plenty/);
    assert.equal(await field.inputValue(), refused);

    // It goes once the key has changed in some other way.
    await page.locator('#undo').click();
    await settle(page);
    assert.equal(await problem.textContent(), '');
    assert.notEqual(await field.inputValue(), refused);
  });

  test(`${name}: a refusal outlasts a change that was on its way from elsewhere`, async (t) => {
    const page = await open(t, 'agents=anneal&play=0');
    await openSettings(page);
    const release = await holdCalls(page);
    await page.evaluate((spec) => void infotrail.set(spec), `${key}=${inSpec}`);
    await page.locator(selector).fill(refused);
    await page.keyboard.press('Enter');
    await release();
    await becomes(page, key, inSpec);
    await settle(page);
    assert.match(await page.locator(`#key-${key}-problem`).textContent(), /plenty/);
  });
}
