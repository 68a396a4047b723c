// The Bandit view in the page, and the game at its machines.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  api, atCycle, becomes, button, drawn, drop, exported, keyOf, newPage, open, openSettings, says,
  site, until,
} from './harness.js';
import { hostPage, matchesExport, shellOf, WAYS } from './hosts.js';

/** A game with so many machines, of which only the last arm pays. */
const gameOf = (count) => `preset=gamble&arms=${Array(count - 1).fill(0)},1`;

test('it is the second tab, and plays, scrubs and comes back as it was left', async (t) => {
  const page = await open(t, 'play=0');
  const tab = page.locator('#views button').nth(1);
  assert.equal(await tab.textContent(), 'Bandit');
  await tab.click();
  await until(async () => (await keyOf(page, 'at')) > 0);
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Cycle' }).fill('600');
  await atCycle(page, 600);
  await page.locator('#surface').press('Shift+ArrowLeft');
  await atCycle(page, 500);
  await page.locator('#description', { hasText: /Cycle 500 of.*Optimist.*regret/ }).waitFor();
  await page.locator('#surface').blur(); // An export has no focus ring.
  await matchesExport(page);

  const [spec, readout] = [await api(page, 'get'), await api(page, 'readout')];
  await page.locator('#bar-preset').selectOption('inside');
  await becomes(page, 'preset', 'inside');
  await page.goBack();
  await until(async () => (await api(page, 'get')) === spec);
  assert.deepEqual(await api(await open(t, spec), 'readout'), readout);
});

test('a machine is edited in place, and a bad arm is named', async (t) => {
  const page = await open(t, 'view=bandit&runs=3&play=0');
  await page.getByRole('button', { name: /^Machine \d: pays 60%/ }).click();
  const chance = page.getByRole('dialog').getByRole('textbox').first();
  await chance.fill('1.5');
  await chance.press('Enter');
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: 'arm 2' }).waitFor();
  await chance.fill('0.9');
  await chance.press('Enter');
  await becomes(page, 'arms', '0.2,0.9,0.8');
});

test('every format exports, and a picture reopens its scene', async (t) => {
  const page = await open(t, 'view=bandit&runs=30&cycles=200&at=150&play=0');
  const spec = await api(page, 'get');
  const options = { width: 640, height: 400, seconds: 1 };
  for (const [format, start] of [
    ['svg', /<svg/],
    ['png', /^.PNG/],
    ['pdf', /^%PDF/],
    ['gif', /^GIF89a/],
    ['csv', /cycle,agent,runs,mean,knowledge/],
  ]) {
    assert.match((await exported(page, format, options)).toString('latin1', 0, 200), start);
  }
  const figure = await exported(page, 'png', options);
  await api(page, 'open', 'view=theory');
  await drop(page, 'figure.png', figure);
  await until(async () => (await api(page, 'get')) === spec);
});

test('patrol is offered in a row of cells, and not at the machines', async (t) => {
  const page = await open(t, 'play=0');
  await openSettings(page);
  const offered = () => page.getByLabel('Add an agent').locator('option').allTextContents();
  const inLearn = await offered();
  await api(page, 'open', 'view=bandit&runs=3&play=0');
  await page.locator('#key-arms').waitFor({ state: 'attached' });
  const inBandit = await offered();
  assert.deepEqual(inLearn.filter((name) => !inBandit.includes(name)), ['Patrol']);
});

test('buttons, number keys and the machines themselves pull', async (t) => {
  const page = await open(t, 'preset=gamble');
  await page.keyboard.press('2');
  await becomes(page, 'pulls', '2');
  await button(page, 'Machine 3').click();
  await becomes(page, 'pulls', '2,3');
  await button(page, 'Pull machine 1').click();
  await becomes(page, 'pulls', '2,3,1');

  // There is no fourth machine, and the arrows go from one machine to the next.
  await page.locator('#surface').focus();
  for (const key of ['4', 'Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await becomes(page, 'pulls', '2,3,1,2');
  await page.locator('#undo').click();
  await becomes(page, 'pulls', '2,3,1');
});

test('0 pulls the tenth machine, and with more the number is typed', async (t) => {
  const page = await open(t, gameOf(10));
  await page.keyboard.press('0');
  await becomes(page, 'pulls', '10');

  await api(page, 'open', gameOf(64));
  await page.keyboard.type('64\n\n7\n');
  await becomes(page, 'pulls', '64,64,7');
  await page.keyboard.type('65');
  await button(page, 'Pull').click();
  await says(page, 'the moves are 1 to 64');
});

test('nothing gives the machines away until the end, which is announced', async (t) => {
  const page = await open(t, 'preset=gamble&arms=0.137,0.911&cycles=3');
  const secret = /0\.137|0\.911|13\.7|91\.1|14%|91%/;
  const all = async () => ({
    page: await page.locator('body').ariaSnapshot(),
    description: JSON.stringify(await api(page, 'describe')),
    readout: JSON.stringify(await api(page, 'readout')),
    // An SVG carries its link, as the address does, so only what it shows counts.
    figure: (await exported(page, 'svg')).toString().match(/>[^<]*<\/text>/g).join(),
  });
  await openSettings(page);
  await api(page, 'move', 1);
  await api(page, 'move', 2);
  for (const [name, text] of Object.entries(await all())) assert.doesNotMatch(text, secret, name);
  assert.deepEqual(Object.keys((await api(page, 'readout')).agents[0]).sort(), ['agent', 'reward']);
  assert.equal((await exported(page, 'csv')).toString().trim().split('\n').length, 1);

  await button(page, 'Machine 2').press('Enter');
  await says(page, /The game is over\. You collected \d/);
  assert.equal(await page.evaluate(() => document.activeElement.id), 'surface');
  await until(async () => (await page.locator('#key-arms').inputValue()) === '0.137,0.911');
  for (const [name, text] of Object.entries(await all())) assert.match(text, secret, name);
  await assert.rejects(api(page, 'move', 1), /the game is over/);
});

test("the element's move plays both kinds of game", async (t) => {
  const page = await hostPage(t, WAYS.element('preset=gamble'));
  const call = (method, value) =>
    page.locator('info-trail').evaluate((e, [name, arg]) => e[name](arg), [method, value]);
  assert.match(await call('move', 3), /pulls=3&/);
  await assert.rejects(call('move', 'left'), /the moves are 1, 2 and 3/);
  await call('open', 'preset=you');
  assert.match(await call('move', 'left'), /moves=L&/);
  await call('open', 'view=bandit&runs=3');
  await assert.rejects(call('move', 1), /needs you among the agents/);
});

test("the Embed dialog's frame shows the same bandit", async (t) => {
  const page = await open(t, 'view=bandit&runs=30&at=400&play=0');
  await button(page, 'Embed').click();
  await page.getByLabel('Published address').fill('example.org/trail');
  const code = page.getByLabel('HTML to paste');
  const [, spec] = await until(async () => (await code.inputValue()).match(/#([^"]+)"/));
  const shell = await shellOf(await hostPage(t, WAYS.iframe(spec)));
  assert.deepEqual(await api(shell, 'readout'), await api(page, 'readout'));
});

test('no preset and no step of the lesson asks before it computes', async (t) => {
  const page = await newPage(t);
  await page.goto(`${site}#view=bandit`);
  await drawn(page);
  const presets = await page.locator('#bar-preset option').evaluateAll((options) =>
    options.map(({ value }) => `preset=${value}`));
  assert.ok(presets.length >= 6);
  for (const spec of [...presets, 'lesson=9', 'lesson=10', 'lesson=11', 'lesson=12']) {
    await api(page, 'open', `${spec}&play=0`);
    await page.locator('#work').waitFor({ state: 'hidden' });
    assert.ok(await page.locator('#held').isHidden(), spec);
  }
});
