// The page at its limits, after a fault, and with text that looks like markup.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  api,
  button,
  drawn,
  exported,
  frames,
  keyOf,
  newPage,
  open,
  scratch,
  site,
  SMALL,
  stageOf,
  until,
} from './harness.js';
import { memoryGauge } from './memory.js';
import { list, WORST } from './worst.js';

/** Imports a text repeated to some length, and returns what the page says of it. */
async function dropped(page, name, head, line, bytes) {
  await page.evaluate(
    (file) => {
      document.getElementById('message-text').textContent = '';
      const dataTransfer = new DataTransfer();
      const lines = Math.floor((file.bytes - file.head.length) / file.line.length);
      dataTransfer.items.add(
        new File([(file.head + file.line.repeat(lines)).padEnd(file.bytes, '\n')], file.name),
      );
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, head, line, bytes },
  );
  return until(() => page.locator('#message-text').textContent());
}

test('the worst links open one after another in bounded memory', async (t) => {
  const page = await newPage(t, { viewport: { width: 400, height: 360 } });
  const gauge = await memoryGauge(page);
  await page.goto(`${site}#play=0`);
  await drawn(page);
  for (const [name, link] of Object.entries(WORST)) {
    await api(page, 'open', link);
    await frames(page, 2);
    const { enginePeak, heap, buffers } = await gauge();
    assert.ok(
      enginePeak + heap + buffers < 500,
      `${name}: ${enginePeak} MB in the engine, ${heap + buffers} MB outside`,
    );
  }
});

test('a link, file or export past a limit is refused by name, and the scene stays', async (t) => {
  const page = await open(t, 'seed=5&play=0', { viewport: SMALL });
  for (const [link, limit] of [
    [`world=${list(65, () => 1)}`, '64'],
    ['cycles=10000001', '10000000'],
    ['cycles=1e7&runs=334', 'limit'],
    [`moves=${'L'.repeat(500000)}`, '64 KB'],
  ]) {
    await page.evaluate((hash) => {
      location.hash = hash;
    }, link);
    await page.locator('#message-text', { hasText: limit }).waitFor();
  }
  assert.match(await dropped(page, 'large.csv', 'reward\n', '1\n', 50 * 2 ** 20 + 1), /50 MB/);
  await assert.rejects(exported(page, 'png', { width: 8193 }), /8,192/);
  await assert.rejects(exported(page, 'gif', { seconds: 121 }), /120/);
  assert.equal(await keyOf(page, 'seed'), '5');
});

test('after a panic in the engine the page says so, and restarts on the same scene', async (t) => {
  const page = await open(t, 'seed=5&at=70&play=0', {
    viewport: SMALL,
    expected: /reading 'exports'|already exited/,
  });
  await (
    await stageOf(page)
  ).evaluate(() => {
    window.infotrailHost.answer = null;
  });
  await assert.rejects(api(page, 'seek', 80), /engine stopped/);
  await button(page, 'Restart').click();
  assert.equal((await api(page, 'readout')).cycle, 70);
  assert.equal(await keyOf(page, 'seed'), '5');
});

test("users' text stays text in the page, the SVG and the single file", async (t) => {
  const text = '</script></title><u>"&amp;';
  const typed = encodeURIComponent(text);
  const page = await open(t, 'play=0');
  const staysText = async () => {
    await page.locator('#description', { hasText: text }).waitFor({ state: 'attached' });
    assert.equal(await page.locator('u').count(), 0);
    const svg = String(await exported(page, 'svg'));
    assert.deepEqual(
      await page.evaluate(
        ([file, words]) => {
          const parsed = new DOMParser().parseFromString(file, 'image/svg+xml');
          return [
            parsed.querySelector('u, parsererror'),
            parsed.documentElement.textContent.includes(words),
          ];
        },
        [svg, text],
      ),
      [null, true],
    );
  };
  for (const keys of [
    `view=channel&states=${typed},b&actions=${typed},c`,
    `names=${typed}&play=0`,
  ]) {
    await api(page, 'open', `${keys}&title=${typed}`);
    await staysText();
  }
  await dropped(page, `${text}.csv`, 'agent,reward\n', `"${text.replace('"', '""')}",1\n`, 200);
  await staysText();

  const file = join(scratch, 'text.html');
  writeFileSync(file, await exported(page, 'html'));
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  await staysText();
  assert.equal(await page.title(), text);
});
