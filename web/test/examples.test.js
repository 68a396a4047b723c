// The pages in docs/examples, as their recipes lay them out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { inRepository } from './browser.js';
import { api, button, drawn, keyOf, newPage, until } from './harness.js';
import { hostPage, published, shellOf, staticHost } from './hosts.js';
import { print } from './paper.js';

const examples = await staticHost({
  '/infotrail/': 'dist/site/',
  '/node_modules/': 'web/node_modules/',
  '/': 'docs/examples/',
});

test('the plain page shows a frame, and drives an element', async (t) => {
  const page = await newPage(t);
  await page.goto(`${examples}plain.html`);
  await page.frameLocator('body > iframe').locator('#stage > .drawn').waitFor();
  await button(page, 'Skip to the end').click();
  await page.getByText(/Rewards: \d+, \d+, \d+\./).waitFor();
});

test('3. in a scaled reveal.js deck each takes a click, and page keys turn a slide', async (t) => {
  const page = await newPage(t, { viewport: { width: 900, height: 560 } });
  await page.goto(`${examples}reveal.html`);
  await page.locator('.reveal.ready').waitFor();
  assert.ok((await page.evaluate(() => window.Reveal.getScale())) < 0.8);
  await page.evaluate(() => {
    window.shown = [];
    window.Reveal.configure({ transition: 'none' });
    window.Reveal.on('slidechanged', ({ indexh }) => window.shown.push(indexh));
  });
  const turn = async (key, slide) => {
    await page.keyboard.press(key);
    await page.waitForFunction((n) => window.shown.at(-1) === n, slide);
  };
  const clickIn = async (name) => {
    const shell = await shellOf(page.locator('section.present'));
    await drawn(shell);
    // reveal.js takes the focus back from a frame in its first second.
    await until(async () => {
      const { x, y, width } = await page.locator('section.present iframe').boundingBox();
      const [u, v] = await shell
        .locator(name)
        .first()
        .evaluate((e) =>
          (({ left, top, right, bottom }) =>
            [(left + right) / 2, (top + bottom) / 2].map((n) => n / innerWidth))(
            e.getBoundingClientRect(),
          ),
        );
      await page.mouse.click(x + u * width, y + v * width);
      return shell.evaluate(() => document.hasFocus());
    });
    return shell;
  };

  await turn('PageDown', 1);
  await clickIn('#surface');
  await turn('PageDown', 2);
  const shell = await clickIn('#step');
  await until(async () => (await keyOf(shell, 'at')) > 900);
  await turn('PageDown', 3);
  await turn('PageUp', 2);
  await clickIn('#surface');
  await turn('PageUp', 1);
  await clickIn('#surface');
  await turn('PageUp', 0);
  assert.deepEqual(await page.evaluate(() => window.shown), [1, 2, 3, 2, 1, 0]);
});

test('the fragment for a course system works in a page that may run no script', async (t) => {
  const html = readFileSync(inRepository('docs/examples/course.html'), 'utf8').replaceAll(
    'https://example.org/infotrail/',
    published,
  );
  const shell = await shellOf(
    await hostPage(t, html, { headers: { 'Content-Security-Policy': "script-src 'none'" } }),
  );
  await button(shell, 'Play').click();
  await until(async () => (await api(shell, 'readout')).cycle > 0);
});

test("reveal.js's print view has the frame and the element, each on its slide", async (t) => {
  const page = await newPage(t);
  await page.goto(`${examples}reveal.html?print-pdf`);
  const sheets = await until(async () => {
    const printed = await print(page, { preferCSSPageSize: true, printBackground: true });
    const [, frame, element] = printed.sheets;
    return /prior/.test(frame?.text) && /cycle900/.test(element?.text) && printed.sheets;
  });
  assert.equal(sheets.length, 4);
  assert.match(sheets[2].text, /Bestpatrol/);
  assert.ok(sheets[1].colour > 0 && sheets[2].colour > 0);
});
