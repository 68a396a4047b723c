// What the Embed dialog's snippets carry, and how they fit a phone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { PNG } from 'pngjs';
import { api, button, drawn, frames, host, newPage, open, PHONE, until } from './harness.js';
import { hostPage, importRewards, publish, published, shellOf, WAYS } from './hosts.js';
import { print } from './paper.js';

const permissions = ['clipboard-read', 'clipboard-write'];
const VIEWPORT = '<meta name="viewport" content="width=device-width">';

/** Opens the Embed dialog on a scene, for the published site. */
async function openDialog(t, spec) {
  const page = await open(t, spec, { permissions });
  await button(page, 'Embed').click();
  await page.getByLabel('Published address').fill(published);
  return page;
}

async function copy(page, kind) {
  await page.bringToFront();
  await page.getByLabel('Embed as').selectOption(kind);
  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Whether a PNG file has the agents' strong colours, which no control has. */
function hasColour(png) {
  const { data } = PNG.sync.read(png);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (Math.abs(data[i] - data[i + 2]) > 150) count++;
  return count > 300;
}

/** Pastes HTML into a page that gets no engine until `letThrough` is called. */
async function pasteWithoutEngine(t, html) {
  const page = await newPage(t);
  let letThrough;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/engine*.gz', (route) => held.then(() => route.continue()));
  const address = await host((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>${html}`),
  );
  await page.goto(address);
  await frames(page, 2);
  return { page, letThrough };
}

test("a frame and an element show their scene's still, and print it, until live", async (t) => {
  const dialog = await openDialog(t, 'view=bandit&at=300&play=0');
  for (const kind of ['iframe', 'element']) {
    const { page, letThrough } = await pasteWithoutEngine(t, await copy(dialog, kind));
    await until(async () => hasColour(await page.screenshot()));
    assert.match((await print(page)).sheets[0].text, /cycle300/, kind);
    letThrough();
    const shell = await shellOf(page);
    await drawn(shell);
    await until(async () => (await page.locator('img').count()) === 0);
    assert.equal(await shell.locator('#poster').count(), 0);
    await page.close();
  }
  await dialog.getByLabel('Show a still while it loads').uncheck();
  assert.ok((await copy(dialog, 'iframe')).length < 500);
});

test("an embed of the site's own scene has its poster, whatever its controls", async (t) => {
  const { page } = await pasteWithoutEngine(
    t,
    WAYS.iframe('view=learn&preset=prizes&controls=caption,play&at=0&play=1') +
      WAYS.iframe('view=learn&preset=prizes&seed=9'),
  );
  const [same, other] = await page.locator('iframe').all();
  await until(async () => hasColour(await same.screenshot()));
  const otherShell = await (await other.elementHandle()).contentFrame();
  await otherShell.waitForFunction(() => window.infotrail);
  assert.ok(!hasColour(await other.screenshot()));
});

test('a damaged still does no harm', async (t) => {
  const still = 'data:application/gzip;base64,H4sIAAAA';
  const html = {
    iframe: WAYS.iframe('view=theory').replace('<iframe', `$& name="still:${still}"`),
    element: WAYS.element('view=theory').replace('<info-trail', `$& still="${still}"`),
  };
  for (const one of Object.values(html)) await drawn(await shellOf(await hostPage(t, one)));
});

test('on a phone a frame has room for its panels, and a linked still fits', async (t) => {
  const dialog = await openDialog(t, 'at=300&play=0');
  const page = await hostPage(t, VIEWPORT + (await copy(dialog, 'iframe')));
  const shell = await shellOf(page);
  await drawn(shell);
  assert.equal((await page.locator('iframe').boundingBox()).height, 560);
  await page.setViewportSize(PHONE);
  await shell.waitForFunction(() => innerWidth < 390 && innerHeight === 720);
  await api(shell, 'readout');
  // Panels that take turns have tabs to press.
  await until(async () => (await shell.locator('.handle.press').count()) === 0);

  await dialog.bringToFront();
  await dialog.getByLabel('Embed as').selectOption('still');
  await button(dialog, 'Download the image').waitFor();
  await page.setContent(await dialog.getByLabel('HTML to paste').inputValue(), {
    waitUntil: 'domcontentloaded',
  });
  assert.ok((await page.locator('img').boundingBox()).width <= PHONE.width);
});

test('a frame that needs no site runs offline, with its choices and its data', async (t) => {
  const dialog = await open(t, 'play=0');
  await importRewards(dialog);
  await button(dialog, 'Embed').click();
  await dialog.getByLabel('Embed as').selectOption('srcdoc');
  await dialog.getByRole('dialog').getByLabel('Theme').selectOption('dark');
  await dialog.getByText('every reader will have it').waitFor();
  const [download] = await Promise.all([
    dialog.waitForEvent('download'),
    button(dialog, 'Download the HTML').click(),
  ]);

  const page = await newPage(t, { offline: true });
  await page.setContent(readFileSync(await download.path(), 'utf8'));
  const shell = await shellOf(page);
  await drawn(shell);
  const { cycle, agents } = await api(shell, 'readout');
  assert.deepEqual([cycle, agents[0].agent], [62, 'mine']);
  assert.match(await api(shell, 'get'), /theme=dark/);
});

test('where the host forbids frames, the dialog says so, and still draws a still', async (t) => {
  const site = await publish(({ headers }) => {
    headers['X-Frame-Options'] = 'DENY';
  });
  const page = await newPage(t, { expected: /X-Frame-Options/ });
  await page.goto(`${site}#view=theory`);
  await drawn(page);
  await button(page, 'Embed').click();
  await button(page, 'Use this one').click();
  await page.getByText('would not load in a frame').waitFor();
  await page.getByLabel('Embed as').selectOption('still');
  await button(page, 'Download the image').waitFor();
});

test('Copy and Download wait for a linked still, and take a height being typed', async (t) => {
  const page = await openDialog(t, 'view=theory');
  assert.match(await copy(page, 'still'), /<img src="infotrail-theory-\w+\.png"/);
  await page.getByLabel('Height in pixels').fill('300');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the image').click(),
  ]);
  assert.equal(PNG.sync.read(readFileSync(await file.path())).height, 600);
});
