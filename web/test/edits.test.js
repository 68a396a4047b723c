// An edit changes what it names, the settings show what is used, and each control does what it
// says.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import test from 'node:test';
import {
  api,
  atCycle,
  becomes,
  button,
  difference,
  drawn,
  frames,
  keyOf,
  newPage,
  open,
  openSettings,
  PHONE,
  picture,
  says,
  site,
  SMALL,
  unfoldSettings,
  until,
} from './harness.js';

async function type(page, name, text) {
  await page.locator(`#key-${name}`).fill(text);
  await page.locator(`#key-${name}`).blur();
}

test('a name stays with its agent, and nothing leaks into the next preset', async (t) => {
  const page = await open(t, 'preset=flip&play=0');
  await openSettings(page);
  await button(page, 'Remove agent 1').click();
  await becomes(page, 'agents', 'egreedy:forget=0.02');
  const { text } = await api(page, 'describe');
  assert.ok(text.includes('Forgets') && !text.includes('Remembers'), text);

  await type(page, 'names', 'Ann');
  await type(page, 'run', '40');
  await api(page, 'seek', 3000);
  await page.locator('#key-preset').selectOption('mice');
  await becomes(page, 'preset', 'mice');
  assert.deepEqual(
    [await keyOf(page, 'names'), await keyOf(page, 'run'), await keyOf(page, 'play')],
    [null, null, '1'],
  );
  assert.ok((await api(page, 'readout')).cycle < 1000, 'it opens at its start');

  await api(page, 'open', 'view=theory&info=0.1&branch=lower');
  await page.locator('#bar-preset').selectOption('die');
  await becomes(page, 'preset', 'die');
  assert.equal(await keyOf(page, 'branch'), null);
});

test("the settings' table keeps its prior and names with their rows", async (t) => {
  const page = await open(t, 'view=channel');
  await openSettings(page);
  await type(page, 'utility', '2,0;0,1');
  await becomes(page, 'utility', '2,0;0,1');
  assert.deepEqual(
    [await keyOf(page, 'prior'), await keyOf(page, 'states')],
    ['0.3,0.7', 'rain,dry'],
  );

  await api(page, 'open', 'view=channel&utility=5,0;1,1;0,4&prior=1,2,3&states=a,b,c');
  await type(page, 'utility', '5,0;0,4');
  await becomes(page, 'states', 'a,c');
  await says(page, '“Prior” and “States” changed too');
  assert.equal(await keyOf(page, 'prior'), '1,3');
});

test('the settings show the values that are used, in the unit that is shown', async (t) => {
  const page = await open(t, 'view=experiment&preset=cloud&cycles=50');
  await openSettings(page);
  assert.equal(await page.locator('#key-runs').inputValue(), '30');
  await api(page, 'open', 'view=experiment&world=0.5,0&cycles=50');
  await until(async () => (await page.locator('#key-world').inputValue()) === '0.5,0');
  assert.equal(await page.locator('#key-versus').inputValue(), 'none');

  await api(page, 'open', 'view=theory&units=bits');
  await page.locator('#key-info').waitFor({ state: 'attached' });
  await unfoldSettings(page);
  await page.locator('#settings').getByLabel('Information I (bits)', { exact: true }).fill('1');
  await page.keyboard.press('Enter');
  await becomes(page, 'info', String(Math.LN2));
  assert.equal(await page.locator('#key-info').inputValue(), '1');
});

test('calls take effect in their order without being awaited', async (t) => {
  const page = await newPage(t);
  await page.goto(`${site}#play=0`);
  const [first, second, readout, spec] = await page.evaluate(() => {
    const { open: show, set, get } = infotrail;
    const svg = () => infotrail.export('svg').then((blob) => blob.text());
    const results = [
      show('title=Alpha&play=0'),
      svg(),
      show('title=Omega&cycles=200000&at=200000'),
      svg(),
      infotrail.readout(),
      set('seed=9'),
      get(),
    ];
    return Promise.all([1, 3, 4, 6].map((i) => results[i]));
  });
  assert.deepEqual(
    [first.includes('Alpha'), first.includes('Omega'), second.includes('Omega')],
    [true, false, true],
  );
  assert.equal(readout.cycle, 200000);
  assert.match(spec, /seed=9/);
});

test('Export shows cancelled work as it stands, and its notice covers nothing', async (t) => {
  const page = await open(t, 'view=experiment&runs=10000&cycles=30000');
  await button(page, 'Start').click();
  await button(page, 'Cancel').click();
  await button(page, 'Start').waitFor();
  const [stage, notice] = [
    await page.locator('#stage').boundingBox(),
    await button(page, 'Start').boundingBox(),
  ];
  assert.ok(notice.y >= stage.y + stage.height);

  const download = async () => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download').click(),
    ]);
    return readFile(await file.path(), 'utf8');
  };
  await button(page, 'Export').click();
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  await page.getByText('The work is stopped').waitFor();
  await page.getByRole('dialog').locator('[name=format]').selectOption('csv');
  const csv = await download();
  assert.match(csv, /^\ufeffagent,p,runs/);
  assert.ok(Number(csv.split('\n')[1].split(',')[2]) < 10000);
  await frames(page, 20);
  assert.equal(await download(), csv);
  await page.keyboard.press('Escape');

  await button(page, 'Close this notice').click();
  await page.locator('#held').waitFor({ state: 'hidden' });
  await button(page, 'Start').click();
  await button(page, 'Export').click();
  await page.getByText('Download waits for it').waitFor();
  await button(page, 'Download').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await page.getByText('The work is stopped').waitFor();
});

test('a game hides its world, announces its end, and plays again', async (t) => {
  const page = await open(t, 'preset=you&cycles=3');
  await openSettings(page);
  assert.equal(await page.locator('#key-world').inputValue(), '');
  for (let i = 0; i < 3; i++) await button(page, 'Stay').click();
  await says(page, /over/);
  await until(async () => (await page.locator('#key-world').inputValue()).startsWith('0.2x2'));
  await button(page, 'Step back').click();
  await atCycle(page, 2);
  await api(page, 'seek', 3);
  await button(page, 'Play').click();
  await atCycle(page, 1);
  assert.equal(await keyOf(page, 'moves'), 'SSS');
});

test("Embed's Autoplay starts a run that has ended from its start", async (t) => {
  const page = await open(t, 'at=3000');
  await button(page, 'Embed').click();
  await page.getByLabel('Published address').fill('example.org/trail');
  await page.getByLabel('Autoplay').check();
  await until(async () =>
    (await page.getByLabel('HTML to paste').inputValue()).includes('at=0&amp;play=1'),
  );
  await page.getByLabel('Start at cycle').fill('3000');
  await page.keyboard.press('Tab');
  await page.getByRole('alert').filter({ hasText: 'nothing to play' }).waitFor();
});

test("a finger's tooltip does not stay for the lesson's next step", async (t) => {
  const options = { viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' };
  const page = await open(t, 'lesson=1', options);
  const next = async () => {
    await button(page, 'Next').tap();
    await becomes(page, 'lesson', '2');
    await frames(page, 10);
    return picture(page);
  };
  const clean = await next();
  await api(page, 'open', 'lesson=1');
  await frames(page, 10);
  const untouched = await picture(page);
  const { x, y, width, height } = await page.locator('#stage').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + 0.75 * height);
  await until(async () => difference(await picture(page), untouched) > 0.001);
  assert.ok(difference(await next(), clean) < 0.0002);
});

test("a spec after ? opens as after #, and a host's own query is left alone", async (t) => {
  const page = await newPage(t);
  for (const [address, preset, seed] of [
    ['?preset=paper&utm_source=mail', 'paper', null],
    ['?preset=mice#seed=3', 'mice', '3'],
    ['?v=7&id=2', 'prizes', null],
  ]) {
    await page.goto(site + address);
    await drawn(page);
    assert.deepEqual(
      [
        await keyOf(page, 'preset'),
        await keyOf(page, 'seed'),
        await page.locator('#message').isVisible(),
      ],
      [preset, seed, false],
    );
  }
  await page.goto(`${site}?preset=papr`);
  await says(page, 'papr');
});

test('narrow cells share a target, and a click edits those under it', async (t) => {
  const page = await open(t, `world=${Array(64).fill(0.5)}&play=0`, { viewport: SMALL });
  const group = page.getByRole('button', { name: /^Cells \d+ to \d+/ }).nth(2);
  const [name] = (await group.getAttribute('aria-label')).split(':');
  await group.click();
  assert.equal(await page.getByRole('dialog').getAttribute('aria-label'), name);
});
