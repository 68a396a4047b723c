// The controls, used as a person would: by pointer, by keys, and with files.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, atCycle, becomes, button, drop, exported, keyOf, open, until } from './harness.js';

test('the footer and the keys move through the run', async (t) => {
  const page = await open(t, 'seed=3&at=10&play=0');
  await button(page, 'Step').click();
  await atCycle(page, 11);
  await page.getByRole('slider', { name: 'Cycle' }).fill('2500');
  await atCycle(page, '2,500');
  await page.locator('#surface').focus();
  for (const [key, cycle] of [
    ['Shift+ArrowLeft', '2,400'],
    ['End', '3,000'],
    ['Home', 0],
    ['ArrowRight', 1],
  ]) {
    await page.keyboard.press(key);
    await atCycle(page, cycle);
  }
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await button(page, 'New run').click();
  await until(async () => (await keyOf(page, 'seed')) !== '3');
});

test('settings apply live, show an error beside its field, and reset', async (t) => {
  const page = await open(t, 'agents=max,noisy&play=0');
  await button(page, 'Settings').click();
  const seed = page.locator('#key-seed');
  await seed.waitFor({ state: 'attached' });
  for (const group of await page.locator('#settings details').all())
    await group.evaluate((details) => {
      details.open = true;
    });

  await seed.fill(' 42 ');
  await seed.press('Enter');
  await becomes(page, 'seed', '42');
  await seed.fill('lucky');
  await seed.press('Enter');
  await page.locator('#key-seed-problem', { hasText: 'seed' }).waitFor();
  assert.deepEqual([await seed.inputValue(), await keyOf(page, 'seed')], ['lucky', '42']);
  await page.locator('.field', { has: seed }).getByRole('button').click();
  await until(
    async () =>
      (await keyOf(page, 'seed')) !== '42' && (await seed.getAttribute('aria-invalid')) === null,
  );

  await page.getByLabel('Add an agent').selectOption('egreedy');
  await page.getByLabel('Agent 3: Exploring, ε, typed').fill('0,25');
  await page.keyboard.press('Enter');
  await becomes(page, 'agents', 'max,noisy,egreedy:0.25');
  await button(page, 'Remove agent 1').click();
  await becomes(page, 'agents', 'noisy,egreedy:0.25');
});

test('an exported picture reopens its scene, and a failed import changes nothing', async (t) => {
  const page = await open(t, 'seed=17&at=55&play=0');
  const spec = await api(page, 'get');
  for (const format of ['svg', 'png']) {
    const file = await exported(page, format, { width: 400, height: 300 });
    await api(page, 'set', 'seed=1');
    await drop(page, `figure.${format}`, file);
    await until(async () => (await api(page, 'get')) === spec);
  }
  await drop(page, 'marks.csv', Buffer.from('reward\n1\nabsent\n'));
  await page.getByRole('alert').filter({ hasText: 'marks.csv' }).waitFor();
  assert.equal(await api(page, 'get'), spec);
});

test('a cell is edited in place', async (t) => {
  const page = await open(t, 'play=0');
  await page.locator('.handle.edit').first().click();
  const field = page.getByRole('dialog').getByRole('textbox').first();
  await field.fill('often');
  await field.press('Enter');
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: /./ }).waitFor();
  await field.fill('0.37');
  await field.press('Enter');
  await until(async () => (await keyOf(page, 'world'))?.includes('0.37'));
});

test('the agent "you" moves by buttons and keys', async (t) => {
  const page = await open(t, 'agents=you,max');
  await button(page, '← Left').click();
  await atCycle(page, 1);
  await page.keyboard.press('ArrowRight');
  await atCycle(page, 2);
  assert.equal(await page.locator('#play').isVisible(), false);
});

test('long work waits for Start, and can be cancelled', async (t) => {
  const page = await open(t, 'view=experiment&runs=10000&cycles=30000');
  await button(page, 'Start').click();
  await button(page, 'Cancel').click();
  await button(page, 'Start').waitFor();
});

test('the lesson steps beside the picture', async (t) => {
  const page = await open(t, 'play=0');
  await button(page, 'Lesson').click();
  await button(page, 'Next').click();
  await page.getByText(/Step 2 of \d+/).waitFor();
  await becomes(page, 'lesson', '2');
  const [stage, card] = [
    await page.locator('#stage').boundingBox(),
    await page.locator('#lesson').boundingBox(),
  ];
  assert.ok(stage.y + stage.height <= card.y + 0.5);
  await button(page, 'Close the lesson').click();
  await becomes(page, 'lesson', null);
});

test('presenting hides the header until it is left', async (t) => {
  const page = await open(t, 'play=0');
  await button(page, 'Present').click();
  await page.waitForFunction(() => document.fullscreenElement);
  assert.equal(await page.locator('#header').isVisible(), false);
  await page.keyboard.press('f');
  await page.locator('#header').waitFor();
});

test('while it plays, get gives the cycle on screen', async (t) => {
  const page = await open(t, 'speed=30');
  const pairs = await page.evaluate(async () => {
    const seen = [];
    while (seen.length < 8) {
      const { detail } = await new Promise((resolve) =>
        infotrail.addEventListener('tick', resolve, { once: true }),
      );
      seen.push([Number(new URLSearchParams(await infotrail.get()).get('at')), detail.cycle]);
    }
    return seen;
  });
  for (const [at, cycle] of pairs) assert.equal(at, cycle);
});
