// The footer's menus, and the type in fields, in small windows.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, button, open, openSettings, SMALL } from './harness.js';

const WINDOWS = [{ width: 360, height: 640 }, SMALL, { width: 844, height: 390 }];

/** Runs in the page, and lists the values of the footer's menus that would be cut short. */
function findCutValues() {
  const cut = [];
  for (const menu of document.querySelectorAll('#footer select')) {
    const chosen = menu.value;
    for (const option of menu.options) {
      menu.value = option.value;
      const style = getComputedStyle(menu);
      // A menu does not say whether its text overflows, so a plain box of its size stands in.
      const box = document.body.appendChild(document.createElement('div'));
      const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
      const { font, whiteSpace } = style;
      const width = `${Math.ceil(menu.clientWidth - padding) + 1}px`;
      Object.assign(box.style, { position: 'fixed', font, whiteSpace, width });
      box.textContent = option.text;
      const fits = box.scrollWidth <= box.clientWidth && box.clientHeight <= menu.clientHeight;
      if (!fits) cut.push(`${option.text} at ${innerWidth} × ${innerHeight}`);
      box.remove();
    }
    menu.value = chosen;
  }
  return cut;
}

for (const [pointer, hasTouch] of [['a mouse', false], ['a finger', true]]) {
  test(`with ${pointer}, no menu in the footer cuts a value short`, async (t) => {
    const page = await open(t, 'play=0', { hasTouch });
    for (const spec of ['view=learn&play=0', 'view=bandit&play=0', 'view=theory']) {
      await api(page, 'open', spec);
      for (const size of WINDOWS) {
        await page.setViewportSize(size);
        assert.deepEqual(await page.evaluate(findCutValues), []);
      }
    }
  });
}

test('on a touch screen no field has type so small that iOS would zoom in on it', async (t) => {
  const page = await open(t, 'view=theory', { hasTouch: true });
  await openSettings(page);
  await button(page, 'Embed').click();
  await page.getByLabel('HTML to paste').waitFor();
  for (const size of [...WINDOWS, { width: 820, height: 1180 }]) {
    await page.setViewportSize(size);
    const sizes = await page
      .locator('input, select, textarea')
      .evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
    assert.ok(sizes.length > 10 && Math.min(...sizes) >= 16, `${size.width}: ${sizes}`);
  }
});
