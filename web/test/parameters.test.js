// The sliders for an agent's parameters.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, becomes, keyOf, open, openSettings, PHONE, settle, until } from './harness.js';

const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name: `${name}, typed`, exact: true });

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await page.keyboard.press('Enter');
}

async function openWith(t, spec, options) {
  const page = await open(t, `${spec}&play=0`, options);
  await openSettings(page);
  return page;
}

test('a drag is one step of the history, on a log scale', async (t) => {
  const page = await openWith(t, 'agents=max,softmax');
  const temperature = slider(page, 'Agent 2: Temperature');
  const { x, y, width, height } = await temperature.boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await becomes(page, 'agents', 'max,softmax:0');
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  // The middle of the range from 0.01 to 10.
  await until(async () => /softmax:0\.(25|3)$/.test(await keyOf(page, 'agents')));
  await page.mouse.move(x + width, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await becomes(page, 'agents', 'max,softmax:10');
  assert.equal(await field(page, 'Agent 2: Temperature').inputValue(), '10');

  await page.locator('#undo').click();
  await becomes(page, 'agents', 'max,softmax');
  await until(async () => (await temperature.getAttribute('aria-valuetext')) === '0.2');
});

test('the keys move a slider from stop to stop, and back to the default', async (t) => {
  const page = await openWith(t, 'view=bandit&runs=3&agents=qlearning');
  for (const [name, key, agents] of [
    ['Exploring, ε', 'ArrowRight', 'qlearning:0.12'],
    ['Discount', 'ArrowLeft', 'qlearning:0.12:discount=0.89'],
    ['Exploring, ε', 'ArrowLeft', 'qlearning:discount=0.89'],
    ['Forgetting', 'ArrowRight', 'qlearning:discount=0.89:forget=0.001'],
    ['Forgetting', 'Home', 'qlearning:discount=0.89'],
  ]) {
    await slider(page, `Agent 1: ${name}`).press(key);
    await becomes(page, 'agents', agents);
  }
});

test('an exact value is read, or refused, as it was typed', async (t) => {
  const page = await openWith(t, 'agents=anneal,egreedy');
  await enter(page, 'Agent 1: Cooling', '123456');
  await enter(page, 'Agent 2: Exploring, ε', '12,5%');
  await becomes(page, 'agents', 'anneal:cooling=123456,egreedy:0.125');
  await enter(page, 'Agent 2: Exploring, ε', '2');
  await page.locator('#key-agents-problem', { hasText: 'must be from 0 to 1' }).waitFor();
  assert.equal(await field(page, 'Agent 2: Exploring, ε').inputValue(), '2');

  await enter(page, 'Agent 2: Exploring, ε', '');
  await becomes(page, 'agents', 'anneal:cooling=123456,egreedy');
  await settle(page);
  assert.equal(await field(page, 'Agent 2: Exploring, ε').inputValue(), '0.1');
});

test("an agent forgets at the scene's rate until it has its own", async (t) => {
  const page = await openWith(t, 'agents=max,noisy&forget=0.02');
  assert.equal(await field(page, 'Agent 1: Forgetting').inputValue(), '0.02');
  await slider(page, 'Agent 1: Forgetting').press('Home');
  await becomes(page, 'agents', 'max:forget=0,noisy');
  await api(page, 'set', 'forget=0.05');
  await until(async () => (await field(page, 'Agent 2: Forgetting').inputValue()) === '0.05');
  assert.equal(await field(page, 'Agent 1: Forgetting').inputValue(), '0');
});

test('a finger moves a slider on the narrowest phone', async (t) => {
  const viewport = { ...PHONE, width: 320 };
  const page = await openWith(t, 'agents=ucb', { viewport, hasTouch: true });
  const bonus = slider(page, 'Agent 1: Bonus');
  const { width, height } = await bonus.boundingBox();
  assert.ok(width >= 100 && height >= 24, `it is ${width} by ${height}`);
  await bonus.tap({ position: { x: width - 2, y: height / 2 } });
  await until(async () => (await keyOf(page, 'agents')) === 'ucb:10');
});
