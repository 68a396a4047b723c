// Printing, to PDF. poppler reads the result.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { api, command, drawn, host, newPage, open, scratch, stageOf, until } from './harness.js';
import { hostPage, importRewards, published, script, shellOf, WAYS } from './hosts.js';
import { print } from './paper.js';

/** Words at the top and at the bottom of the learn view's picture. */
const TOP_AND_BOTTOM = [/Eachhasitsown/, /Bestpatrol/];

/** Checks that one sheet has the whole picture, in colour on white. */
function assertFigure(sheet, ...patterns) {
  for (const pattern of [...TOP_AND_BOTTOM, ...patterns]) assert.match(sheet.text, pattern);
  assert.ok(sheet.colour > 0.0005, `${sheet.colour} of the sheet has colour`);
  assert.ok(sheet.dark < 0.05, `${sheet.dark} of the sheet is dark`);
}

/** Prints until a sheet has these words, and gives that sheet. */
const sheetWith = (page, words, options) =>
  until(async () => (await print(page, options)).sheets.find(({ text }) => words.test(text)));

test('the site prints the cycle on show on one sheet, in any theme, and goes on', async (t) => {
  const page = await open(t, 'play=0', { colorScheme: 'dark' });
  const stage = await stageOf(page);
  const settings = [
    ['light', {}],
    ['dark', { printBackground: true }],
    ['auto', { landscape: true, printBackground: true }],
    ['projector', { format: 'A5' }],
  ];
  for (const [i, [theme, options]] of settings.entries()) {
    await api(page, 'set', `theme=${theme}&at=${700 + i}`);
    const { sheets, images } = await print(page, options);
    assert.deepEqual([sheets.length, images], [1, 0], theme);
    assertFigure(sheets[0], new RegExp(`cycle${700 + i}`), /cannotseetheprizes/);
    assert.doesNotMatch(sheets[0].text, /Settings/);
  }
  assert.equal(await api(page, 'get'), await api(page, 'pause'));
  assert.equal(stage.isDetached(), false);
  assert.equal(await page.locator('#printout').count(), 0);
});

test('the single file prints, from a folder and from a sandbox', async (t) => {
  const file = join(scratch, 'scene.html');
  command('page', 'at=120&play=0', '-o', file);
  const page = await newPage(t);
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  assertFigure((await print(page)).sheets[0], /cycle120/);

  const address = await host((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(readFileSync(file)),
  );
  const framed = await hostPage(
    t,
    `<iframe sandbox="allow-scripts" width="100%" height="700" src="${address}"></iframe>`,
  );
  await api(await shellOf(framed), 'seek', 345);
  assertFigure(await sheetWith(framed, /cycle345/));
});

/** The site under another name, which the browser runs in a process of its own. */
const elsewhere = published.replace('127.0.0.1', 'localhost');

for (const [way, embed] of Object.entries(WAYS)) {
  test(`${way}: on another site, it goes whole to the next sheet`, async (t) => {
    const html = embed('at=900&play=0&theme=dark&controls=play', elsewhere);
    const page = await hostPage(t, `<div style="height:850px">Above</div>${html}`, {
      viewport: { width: 1280, height: 1400 },
    });
    const shell = await shellOf(page);
    await drawn(shell);
    const stage = await stageOf(shell);
    const { sheets, images } = await print(page);
    assert.deepEqual([sheets[0].text.trim(), sheets.length, images], ['Above', 2, 0]);
    assertFigure(sheets[1], /cycle900/);
    await api(shell, 'readout');
    assert.equal(stage.isDetached(), false);
  });
}

test('elements never scrolled to print their scenes, under a strict policy', async (t) => {
  const { origin } = new URL(published);
  const policy = `default-src 'none'; script-src ${origin}; frame-src ${origin}`;
  const elements = ['at=11', 'at=22&theme=dark', 'colour=red'].map(
    (spec) => `<info-trail spec="${spec}" label="Race"></info-trail>`,
  );
  const page = await hostPage(t, script() + '<br>'.repeat(50) + elements.join(''), {
    headers: { 'Content-Security-Policy': policy },
  });
  assertFigure(await sheetWith(page, /cycle22/));
  assertFigure(await sheetWith(page, /cycle11/));
  await sheetWith(page, /Race:http.*#colour=red/);
  assert.equal(await page.locator('iframe').count(), 0, 'none has loaded');

  await page.locator('info-trail').first().evaluate((element) => {
    element.spec = 'at=33';
  });
  assertFigure(await sheetWith(page, /cycle33/));
});

test('an element that sleeps prints its data, and sleeps on', async (t) => {
  const first = '<info-trail spec="theme=dark&play=0" height="560"></info-trail>';
  const others = '<info-trail spec="view=theory&controls=none" height="50"></info-trail>'.repeat(4);
  const page = await hostPage(t, `${script()}${first}<div style="height:2000px"></div>${others}`);
  const shell = await shellOf(page.locator('info-trail').first());
  await drawn(shell);
  await importRewards(shell);
  await page.locator('info-trail').last().scrollIntoViewIfNeeded();
  // The one that was used last stays awake.
  await (await shellOf(page.locator('info-trail').last())).locator('#surface').click();
  await shell.locator('#poster.resting img').waitFor();

  const { sheets, images } = await print(page, { pageRanges: '1' });
  assert.match(sheets[0].text, /mine/);
  assert.ok(sheets[0].dark < 0.05 && sheets[0].colour > 0 && images === 0);
  assert.equal(await shell.locator('#stage > iframe').count(), 0);
});
