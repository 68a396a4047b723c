// The Embed dialog, and the HTML that it writes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { isPublic, readAddress } from '../page/site-address.js';
import {
  api,
  button,
  command,
  drawn,
  keyOf,
  newPage,
  open,
  scratch,
  SMALL,
  until,
} from './harness.js';
import { hostPage, importRewards, published, shellOf } from './hosts.js';

const codeOf = (page) => page.getByLabel('HTML to paste').inputValue();
const addressOf = (page) => page.getByLabel('Published address');
const shows = (page, role, text) =>
  page.getByRole('dialog').getByRole(role).filter({ hasText: text }).waitFor();

test('an address is read as people type it, and a private one is known', () => {
  for (const typed of ['https://uni.edu/trail/', ' uni.edu/trail ', 'HTTPS://Uni.edu/trail#seed=3'])
    assert.equal(readAddress(typed).href, 'https://uni.edu/trail/');
  for (const typed of ['https://uni.edu:8443/week.html', 'https://uni.edu/file.php?id=7'])
    assert.equal(readAddress(typed.slice(8)).href, typed);
  for (const typed of [
    'javascript:alert(1)',
    'file:///site/',
    'C:\\site',
    '/site',
    'my site',
    'https://',
    'https://me:word@uni.edu/',
  ])
    assert.throws(() => readAddress(typed), /address/, typed);
  for (const host of [
    'localhost:8080',
    'app.localhost',
    '127.0.0.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.31.0.1',
    '192.168.0.9',
    '[::1]',
    '[fd00::1]',
    'laptop',
    'laptop.local',
  ])
    assert.ok(!isPublic(new URL(`http://${host}/`)), host);
  for (const host of ['uni.edu', '10.uni.edu', '172.32.0.1', 'localhost.uni.edu', '[2001:db8::1]'])
    assert.ok(isPublic(new URL(`http://${host}/`)), host);
  assert.ok(!isPublic(new URL('file:///week.html')));
});

test('the choices reach the preview, and each snippet works, with its text as text', async (t) => {
  const title = '"><b>Tom & Jo</b>';
  const page = await open(t, `seed=5&at=40&play=0&title=${encodeURIComponent(title)}`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const spec = await api(page, 'get');
  await button(page, 'Embed').click();
  await addressOf(page).fill(published);
  await shows(page, 'status', 'Only this computer');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('World').uncheck();
  await dialog.getByLabel('Caption').uncheck();
  await dialog.getByLabel('Theme').selectOption('dark');
  await dialog.getByLabel('Start at cycle').fill('9999');
  await page.keyboard.press('Tab');
  await shows(page, 'alert', 'from 0 to 3,000');
  assert.equal(await codeOf(page), '');
  await dialog.getByLabel('Start at cycle').fill('700');
  await dialog.getByLabel('Height').fill('420');
  await page.keyboard.press('Tab');

  const isChosen = async (shell) => {
    const keys = new URLSearchParams(await api(shell, 'get'));
    return (
      ['seed', 'panels', 'controls', 'theme', 'at', 'play', 'title']
        .map((name) => keys.get(name))
        .join(' ') === `5 simplex,plane play dark 700 0 ${title}`
    );
  };
  const preview = await shellOf(dialog);
  await until(() => isChosen(preview));
  assert.equal(await api(page, 'get'), spec);

  for (const kind of ['iframe', 'element']) {
    await dialog.getByLabel('Embed as').selectOption(kind);
    await page.bringToFront();
    await button(page, 'Copy').click();
    await shows(page, 'status', 'Copied');
    const pasted = await hostPage(t, await page.evaluate(() => navigator.clipboard.readText()));
    assert.ok(await isChosen(await shellOf(pasted)), kind);
    const frame = pasted.locator('iframe');
    assert.deepEqual(
      [
        await frame.getAttribute('title'),
        await frame.getAttribute('allow'),
        (await frame.boundingBox()).height,
        await pasted.locator('b').count(),
      ],
      [title, 'fullscreen; clipboard-write', 420, 0],
    );
    await pasted.close();
  }

  await dialog.getByLabel('Autoplay').check();
  await dialog.getByLabel('Embed as').selectOption('still');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the image').click(),
  ]);
  const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
  assert.deepEqual([width, height, data[0] < 64], [1720, 840, true]);
  const pasted = await hostPage(t, await codeOf(page));
  assert.equal(await pasted.locator('a img').getAttribute('src'), download.suggestedFilename());
  assert.ok(
    (await pasted.locator('img').getAttribute('alt')).startsWith(`${title}. Cycle 700 of 3,000`),
  );
  assert.match(await pasted.locator('a').getAttribute('href'), /#.*at=700&play=1/);
});

test('on localhost it asks for the address and keeps it, and says that data stays', async (t) => {
  const page = await open(t, 'play=0', { viewport: SMALL });
  await importRewards(page);
  await button(page, 'Embed').press('Enter');
  await shows(page, 'status', 'Pasted text, will not go along');
  await button(page, 'Copy').press('Enter');
  assert.equal(await codeOf(page), '');
  await page.keyboard.type('ftp://example.org');
  await shows(page, 'alert', 'https://');
  await addressOf(page).fill('example.org/trail');
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Embed').click();
  await until(async () =>
    (await codeOf(page)).startsWith('<iframe src="https://example.org/trail/#'),
  );
});

test('at a public address it asks nothing, and embeds a playing scene from cycle 0', async (t) => {
  const page = await newPage(t, { viewport: SMALL });
  await page.route('https://example.org/trail/**', async (route) =>
    route.fulfill({
      response: await route.fetch({
        url: route.request().url().replace('https://example.org/trail/', published),
      }),
    }),
  );
  await page.goto('https://example.org/trail/#at=500');
  await button(page, 'Embed').click();
  await until(async () =>
    /^<iframe src="https:\/\/example.org\/trail\/#.*at=0&amp;play=1"/.test(await codeOf(page)),
  );
  assert.equal(await addressOf(page).isVisible(), false);
  await page.keyboard.press('Escape');
  await until(async () => (await keyOf(page, 'play')) === '1');
});

test('the single file asks for its address, and previews and draws a still offline', async (t) => {
  const file = join(scratch, 'scene.html');
  command('page', 'view=channel', '-o', file);
  const page = await newPage(t, { offline: true });
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  await button(page, 'Embed').click();
  await addressOf(page).fill('https://example.org/scene.html');
  await page.getByLabel('Embed as').selectOption('element');
  await shows(page, 'alert', 'folder');
  await page.getByLabel('Embed as').selectOption('still');
  await until(async () =>
    /^<a href="https:\/\/example.org\/scene.html#.*view=channel.*<img .*alt="Infotrail.{40}/.test(
      await codeOf(page),
    ),
  );
});
