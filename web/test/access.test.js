// WCAG 2.2 AA, as far as a program can check it.
import assert from 'node:assert/strict';
import test from 'node:test';
import axe from 'axe-core';
import { api, button, DESKTOP, open, PHONE, SMALL, unfoldSettings, until } from './harness.js';
import { acting, problem, runCode } from './learner-page.js';

async function assertAccessible(page, what) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ iframes: false, preload: false, rules: { 'target-size': { enabled: true } } }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
    what,
  );
}

for (const [theme, viewport] of [
  ['light', DESKTOP],
  ['dark', PHONE],
  ['projector', SMALL],
]) {
  test(`axe passes each view and dialog, in the ${theme} theme at ${viewport.width}`, async (t) => {
    const page = await open(t, `theme=${theme}&at=900&play=0`, { viewport });
    for (const view of (await page.locator('#views button').all()).reverse()) {
      await view.click();
      await view.and(page.locator('[aria-current=true]')).waitFor();
      await assertAccessible(page, await view.textContent());

      await button(page, 'Settings').click();
      await page.locator('#settings .field').first().waitFor();
      await unfoldSettings(page);
      await assertAccessible(page, `settings of ${await view.textContent()}`);
      await page.keyboard.press('Escape');
    }

    for (const opener of [
      ...['Export', 'Embed', 'Help and keys'].map((name) => button(page, name)),
      page.locator('.handle.edit').first(),
    ]) {
      await opener.press('Enter');
      await assertAccessible(page, await page.getByRole('dialog').getAttribute('aria-label'));
      await page.keyboard.press('Escape');
      await opener.and(page.locator(':focus')).waitFor();
    }

    await button(page, 'Your own learner').click();
    await button(page, 'Add a learner').click();
    await page.getByLabel('Learner to edit').waitFor();
    await runCode(page, acting('print(state)', 'return 1 // 0'));
    await problem(page, 'zero');
    await page.locator('#code summary').click();
    await assertAccessible(page, 'the code editor');
    await button(page, 'Settings').click();
    await button(page, 'Edit mine').waitFor();
    await assertAccessible(page, 'learners in the settings');
    await page.keyboard.press('Escape');

    await button(page, 'Lesson').click();
    await button(page, 'Next').waitFor();
    await page.evaluate(() => {
      location.hash = 'seed=none';
    });
    await button(page, 'Dismiss').waitFor();
    await assertAccessible(page, 'the lesson and a message');
  });
}

test('under reduced motion it waits for Play, and the picture is described', async (t) => {
  const page = await open(t, '', { reducedMotion: 'reduce' });
  await button(page, 'Play').waitFor();
  const table = page.locator('#description table');
  const before = await table.textContent();
  await api(page, 'seek', 500);
  await until(async () => (await table.textContent()) !== before);
  await button(page, 'Play').click();
  await until(async () => (await api(page, 'readout')).cycle > 500);
});
