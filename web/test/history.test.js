// Nothing that a user made is lost: Undo, Back, reload, the tabs and the lesson.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  api,
  atCycle,
  becomes,
  button,
  drawn,
  drop,
  keyOf,
  newPage,
  open,
  openSettings,
  says,
  site,
  until,
} from './harness.js';
import { hostPage, shellOf, WAYS } from './hosts.js';

const REWARDS = 'agent,reward\nDQN,2\nDQN,0\nDQN,1\n';
const TABLE = 'view=channel&utility=5,0;1,1;0,4&prior=1,2,3&states=a,b,c';

const returnsTo = (page, spec) => until(async () => (await api(page, 'get')) === spec);
const entries = (page) => page.evaluate(() => history.length);
const agentOf = async (page) => (await api(page, 'readout')).agents[0].agent;

test('Back, Forward, Undo, Redo and their keys share a history that a reload keeps', async (t) => {
  const page = await open(t, 'at=40&play=0');
  const first = await api(page, 'get');
  assert.equal(await button(page, 'Undo').isDisabled(), true);
  const edited = await api(page, 'set', 'world=0.5,0,1x3');
  await button(page, 'Theory').click();
  await becomes(page, 'view', 'theory');
  const theory = await api(page, 'get');

  await page.goBack();
  await returnsTo(page, edited);
  await button(page, 'Undo').click();
  await returnsTo(page, first);
  await until(() => page.url() === `${site}#${first}`);
  await page.goForward();
  await returnsTo(page, edited);
  await page.keyboard.press('Control+Shift+Z');
  await returnsTo(page, theory);
  await until(() => page.url() === `${site}#${theory}`);

  await page.reload();
  await button(page, 'Learn').click();
  await returnsTo(page, edited);
  for (let i = 0; i < 3; i++) await page.keyboard.press('Meta+z');
  await returnsTo(page, first);
  await button(page, 'Redo').click();
  await returnsTo(page, edited);
});

test('Undo goes further back than the browser, and needs no Navigation API', async (t) => {
  for (const hasNavigation of [true, false]) {
    const page = await newPage(t);
    if (!hasNavigation)
      await page.addInitScript(() =>
        Object.defineProperty(window, 'navigation', { value: undefined }),
      );
    await page.goto(`${site}#view=theory&beta=0`);
    const first = await api(page, 'get');
    await page.evaluate(() =>
      Promise.all(Array.from({ length: 60 }, (_, i) => infotrail.set(`beta=${i + 1}`))),
    );
    for (let i = 0; i < 61; i++) await page.keyboard.press('Control+z');
    await returnsTo(page, first);
    await until(() => page.url() === `${site}#${first}`);
  }
});

test('a drag is one step, and playing is none', async (t) => {
  const page = await open(t, 'view=theory');
  const [before, length] = [await api(page, 'get'), await entries(page)];
  for (const slider of [
    page.getByRole('slider', { name: 'inverse temperature β' }).first(),
    page.locator('#bar-alpha'),
  ]) {
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (let i = 1; i <= 4; i++) {
      const last = await api(page, 'get');
      await page.mouse.move(x + width / 2 - 12 * i, y + height / 2);
      await until(async () => (await api(page, 'get')) !== last);
    }
    await page.mouse.up();
  }
  assert.equal(await entries(page), length + 2);
  await button(page, 'Undo').dblclick();
  await returnsTo(page, before);

  await api(page, 'open', 'speed=1000&cycles=300');
  await atCycle(page, 300);
  await button(page, 'Play').waitFor(); // It plays on until the last move has ended.
  await api(page, 'seek', 7);
  await button(page, 'Step back').click();
  await atCycle(page, 6);
  await button(page, 'Undo').click();
  await returnsTo(page, before);
  await button(page, 'Redo').click();
  await atCycle(page, 6);
});

for (const [way, snippet] of Object.entries(WAYS)) {
  test(`an embed by ${way} has Undo with no header, and leaves its host's history`, async (t) => {
    const page = await hostPage(t, snippet('seed=3&play=0&controls=caption,play'));
    const shell = await shellOf(page);
    await drawn(shell);
    const [before, length] = [await api(shell, 'get'), await entries(page)];
    await button(shell, 'New run').click();
    await until(async () => (await keyOf(shell, 'seed')) !== '3');
    await button(shell, 'Undo').click();
    await returnsTo(shell, before);
    assert.equal(await entries(page), length);
  });
}

test('an edited table is named Custom, and comes back after "−" or another preset', async (t) => {
  const page = await open(t, TABLE);
  const [table, menu] = [await api(page, 'get'), page.locator('#bar-preset')];
  assert.equal(await menu.inputValue(), 'Custom');
  await button(page, 'Remove the last state').click();
  await becomes(page, 'states', 'a,b');
  await button(page, 'Undo').click();
  await returnsTo(page, table);

  await menu.press('ArrowUp');
  await says(page, /preset replaced your “Utilities”/);
  await button(page, 'Undo that').click();
  await returnsTo(page, table);
});

test('Space is "stay" in a game, whatever was clicked or pressed before', async (t) => {
  const page = await open(t, 'preset=you');
  await button(page, 'New run').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await button(page, '← Left').click();
  await page.keyboard.press('Space');
  await button(page, 'New run').focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await atCycle(page, 6);
  assert.equal(await keyOf(page, 'moves'), 'RSLSLS');
});

test('the lesson, a dropped file and a stray paste give back the scene and its data', async (t) => {
  const page = await open(t, 'play=0');
  await drop(page, 'mine.csv', REWARDS);
  await atCycle(page, 3);
  const mine = await api(page, 'pause');
  const isBack = async () => {
    await returnsTo(page, mine);
    assert.equal(await agentOf(page), 'DQN');
  };

  await button(page, 'Lesson').click();
  await button(page, 'Next').click();
  await becomes(page, 'lesson', '2');
  await button(page, 'Close the lesson').click();
  await isBack();

  await drop(page, 'mine.csv', 'agent,reward\nPPO,1\n');
  await until(async () => (await agentOf(page)) === 'PPO');
  await button(page, 'Undo').click();
  await isBack();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '42');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await button(page, 'Undo that').click();
  await isBack();
});

test("a lesson's link leaves no stripped panels behind", async (t) => {
  const page = await open(t, 'lesson=3');
  await page.locator('#bar-preset').selectOption('die');
  await becomes(page, 'preset', 'die');
  assert.deepEqual([await keyOf(page, 'panels'), await keyOf(page, 'layers')], [null, null]);
  await button(page, 'Undo').click();
  await button(page, 'Close the lesson').click();
  await becomes(page, 'lesson', null);
  assert.deepEqual([await keyOf(page, 'panels'), await keyOf(page, 'layers')], [null, null]);
});

test('a reload keeps imported data, in its own tab too, until a week has passed', async (t) => {
  const page = await open(t, 'play=0');
  await drop(page, 'mine.csv', REWARDS);
  await says(page, /does not hold it/);
  await button(page, 'Theory').click();
  await becomes(page, 'view', 'theory');
  await page.reload();
  await button(page, 'Learn').click();
  await becomes(page, 'view', 'learn');
  assert.equal(await agentOf(page), 'DQN');
  await page.reload();
  assert.equal(await agentOf(page), 'DQN');

  const later = await page.context().newPage();
  await later.addInitScript(() => {
    const eightDays = 8 * 24 * 60 * 60 * 1000;
    Date.now = () => new Date().getTime() + eightDays;
  });
  await later.goto(site);
  await drawn(later);
  await until(async () => {
    await page.reload();
    await drawn(page);
    return page.locator('#wanted').isVisible();
  });
});

test('a tab switch keeps a finished experiment, and an import that is still running', async (t) => {
  const page = await open(t, 'view=experiment&runs=1500');
  const finished = await page.evaluate(async () => (await infotrail.export('csv')).text());
  await button(page, 'Theory').click();
  await becomes(page, 'view', 'theory');
  await button(page, 'Experiment').click();
  await becomes(page, 'view', 'experiment');
  assert.equal(
    await page.evaluate(async () => (await infotrail.export('csv', { unfinished: true })).text()),
    finished,
  );
  assert.equal(await page.locator('#work').isHidden(), true);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([`agent,reward\n${'DQN,1\nDQN,0\n'.repeat(300000)}`], 'long.csv'),
    );
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
    document.getElementById('view-duality').click();
  });
  await becomes(page, 'view', 'duality');
  await button(page, 'Learn').click();
  await page.locator('#cycle', { hasText: 'of 600,000' }).waitFor();
});

test('an editor applies its text on a click outside, and a double click acts once', async (t) => {
  const page = await open(t, 'world=0.1,0.2,0.3,0.4&play=0');
  const fields = page.getByRole('dialog').getByRole('textbox');
  const cell = page.locator('.handle.edit').first();
  const closed = () => page.locator('dialog').waitFor({ state: 'detached' });
  await cell.dblclick();
  await fields.first().fill('often');
  assert.equal(await page.locator('dialog').count(), 1);
  await page.mouse.click(1200, 300);
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: 'often' }).waitFor();
  await fields.first().fill('0.9');
  await page.mouse.click(1100, 300);
  await becomes(page, 'world', '0.9,0.2,0.3,0.4');
  await closed();

  for (const [delay, world] of [
    [0, '0.2,0.3,0.4'],
    [600, '0.3,0.4'], // This is slow, but the browser still counts it as a double click.
  ]) {
    await cell.click();
    await fields.last().fill('0');
    await button(page, 'Apply').dblclick({ delay });
    await closed();
    assert.equal((await api(page, 'pause')).match(/world=([^&]*)/)[1], world);
    assert.equal(await page.locator('dialog').count(), 0);
  }

  for (const [name, delay] of [
    ['Export', 0],
    ['Embed', 0],
    ['Help and keys', 0],
    ['Export', 120],
  ]) {
    await button(page, name).dblclick({ delay });
    await page.getByRole('dialog', { name }).first().waitFor();
    await api(page, 'readout');
    assert.equal(await page.locator('dialog[open]').count(), 1, name);
    await page.keyboard.press('Escape');
    await closed();
  }

  await openSettings(page);
  await button(page, 'Remove agent 1').dblclick({ delay: 80 });
  await becomes(page, 'agents', 'noisy,randml');
  assert.match(await api(page, 'pause'), /agents=noisy,randml&/);
});

test('each entry in the browser holds a link, which works with no storage', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await page.goto(`${site}#view=theory`);
  for (const preset of ['two', 'four']) {
    await page.locator('#bar-preset').selectOption(preset);
    await becomes(page, 'preset', preset);
  }
  await page.reload();
  for (const preset of ['two', 'three']) {
    await drawn(page);
    await page.goBack();
    await becomes(page, 'preset', preset);
  }
});

test('a mistyped address and a reload lose neither the history nor its data', async (t) => {
  const page = await open(t, 'play=0');
  await drop(page, 'mine.csv', REWARDS);
  await atCycle(page, 3);
  const mine = await api(page, 'set', 'window=2&play=0');
  await page.goto(`${site}#${mine}&strenght=3`);
  await says(page, 'strenght');
  await page.reload();
  await says(page, 'strenght');
  await page.goBack();
  await returnsTo(page, mine);
  assert.equal(await agentOf(page), 'DQN');
  await page.goBack();
  await becomes(page, 'window', null);
});

test('Back from under a dialog leaves the earlier scene paused', async (t) => {
  const page = await open(t, 'at=40&play=0');
  const first = await api(page, 'get');
  await button(page, 'New run').click();
  await button(page, 'Export').click();
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await returnsTo(page, first);
  await api(page, 'describe');
  assert.equal(await api(page, 'get'), first);
});
