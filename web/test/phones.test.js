// The page in small windows: every target can be reached, and a tall picture scrolls.
// scene/readable_test.go checks what is drawn, for every preset.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, button, drawn, keyOf, newPage, settle, site, swipeUp, until } from './harness.js';

/** What the browsers of phones leave for a page, two sizes of embed, and a desktop. */
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 390, height: 664 },
  { width: 600, height: 400 },
  { width: 760, height: 560 },
  { width: 1280, height: 720 },
];
const [UPRIGHT] = WINDOWS;
const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width };

/** A scene that is far taller than a phone. */
const TALL = 'view=theory&panels=all';

/** Opens a scene on a phone. Like an iPhone it has no full screen, so its size can still change. */
async function openOnPhone(t, spec) {
  const page = await newPage(t, { viewport: UPRIGHT, hasTouch: true });
  await page.addInitScript(() => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false });
  });
  await page.goto(`${site}#${spec}`);
  await drawn(page);
  await laidOut(page);
  return page;
}

/** Waits until the engine has laid out the picture for the room that it now has. */
async function laidOut(page) {
  await settle(page);
  await page.waitForFunction(() => {
    const frame = document.querySelector('#stage > iframe');
    const canvas = frame.contentDocument.querySelector('canvas');
    return canvas.clientWidth === frame.clientWidth && canvas.clientHeight === frame.clientHeight;
  });
  await settle(page);
}

/** Runs in the page, and lists what overflows, is out of reach, or lies under something else. */
function findFaults() {
  const faults = [];
  for (const box of document.querySelectorAll('body, #header, #views, #scroller')) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.id || 'the page'} is too wide`);
  }
  if (document.body.scrollHeight > innerHeight) faults.push('the page is too tall');

  const targets = document.querySelectorAll(
    ':is(#header, #footer, #lesson) :is(button, input, select), .handle:not(.info)',
  );
  for (const target of targets) {
    if (!target.checkVisibility()) continue;
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    // Of handles of one kind that overlap, the nearest takes the pointer, whichever is on top.
    const isHandle = target.matches('.handle');
    const isHit = target.contains(onTop) || (isHandle && onTop?.className === target.className);
    const isCutOff = !isHandle && (left < -1 || right > innerWidth + 1 || bottom > innerHeight);
    const name = target.id || target.ariaLabel || target.textContent;
    if (isCutOff) faults.push(`${name} is cut off`);
    else if (!isHit) faults.push(`${name} is under ${onTop?.ariaLabel ?? onTop?.id}`);
  }
  return faults;
}

const scrollOf = (page) =>
  page.locator('#scroller').evaluate(({ scrollTop, scrollHeight, clientHeight }) => ({
    top: scrollTop,
    most: scrollHeight - clientHeight,
  }));

/** Whether the whole of an element shows in the picture's window. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const room = document.getElementById('scroller').getBoundingClientRect();
    return top >= room.top && bottom <= room.bottom;
  });

test('in every view and window, nothing overflows and every target can be reached', async (t) => {
  const page = await openOnPhone(t, 'play=0');
  const views = await page
    .locator('#views button')
    .evaluateAll((tabs) => tabs.map(({ id }) => id.replace('view-', '')));
  const games = [3, 5, 6, 10, 64].map((count) => `preset=gamble&arms=${Array(count).fill(0.5)}`);
  const scenes = [...views.map((name) => `view=${name}`), 'preset=you', ...games, 'lesson=1'];
  const faults = [];
  async function check(what) {
    await laidOut(page);
    const found = await page.evaluate(findFaults);
    const { width, height } = page.viewportSize();
    faults.push(...found.map((fault) => `${what} at ${width} × ${height}: ${fault}`));
  }

  for (const spec of scenes) {
    await api(page, 'open', spec);
    await api(page, 'pause');
    await page.locator('#work').waitFor({ state: 'hidden' });
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await check(spec);
    }
    await page.setViewportSize(UPRIGHT);
    await page.locator('#surface').press('f');
    await check(`presenting ${spec}`);
    assert.equal((await scrollOf(page)).most, 0, `presenting ${spec} scrolls`);
    await button(page, 'Leave presenting').tap();
  }
  assert.deepEqual(faults, []);
});

test('a finger and the wheel scroll a tall picture, but a finger on a handle drags', async (t) => {
  const page = await openOnPhone(t, TALL);
  const around = () =>
    page
      .locator('#header, #footer')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().top));
  const before = await around();
  assert.ok((await scrollOf(page)).most > 0);

  const prior = await page.getByRole('slider', { name: /prior/i }).first().boundingBox();
  await swipeUp(page, { x: prior.x + prior.width / 2, y: prior.y + prior.height / 2 });
  await until(() => keyOf(page, 'prior'));
  assert.equal((await scrollOf(page)).top, 0);

  await page.mouse.move(UPRIGHT.width / 2, UPRIGHT.height / 2);
  await page.mouse.wheel(0, 50);
  await until(async () => (await scrollOf(page)).top === 50);
  await swipeUp(page, { x: 4, y: UPRIGHT.height / 2 });
  await until(async () => (await scrollOf(page)).top > 50);
  assert.deepEqual(await around(), before);
});

test('the keyboard brings a handle into sight, and another view starts at its top', async (t) => {
  const page = await openOnPhone(t, TALL);
  const focused = page.locator('.handle:focus');
  await page.locator('#surface').focus();
  const stops = await page.locator('.handle[tabindex="0"]').count();
  for (let stop = 0; stop < stops; stop++) {
    await page.keyboard.press('Tab');
    assert.ok(await isInSight(focused), `tab stop ${stop}`);
  }

  // From the first number that can be edited, the left arrow goes round to the last.
  await page.locator('.handle.edit').first().focus();
  const { top } = await scrollOf(page);
  await page.keyboard.press('ArrowLeft');
  assert.ok(await isInSight(focused));
  assert.ok((await scrollOf(page)).top > top);

  await page.locator('#scroller').evaluate((scroller) => scroller.scrollTo(0, 100));
  await api(page, 'open', 'view=duality');
  assert.equal((await scrollOf(page)).top, 0);
});

test('an editor stays at its handle when the picture has scrolled, or turns', async (t) => {
  const page = await openOnPhone(t, 'view=channel');
  const cell = page.locator('.handle.edit').last();
  const dialog = page.getByRole('dialog');
  async function isBeside() {
    const [handle, form] = await Promise.all([cell.boundingBox(), dialog.boundingBox()]);
    const gap = Math.max(form.y - handle.y - handle.height, handle.y - form.y - form.height);
    const isOnScreen = form.y + form.height <= page.viewportSize().height;
    return gap < 16 && isOnScreen && (await isInSight(cell));
  }
  await cell.tap();
  await until(isBeside);
  await page.setViewportSize(SIDEWAYS);
  await laidOut(page);
  await until(isBeside);
});

test('a scrollbar does not change the width of the picture', async (t) => {
  const page = await openOnPhone(t, TALL);
  // The test browser hides scrollbars, but keeps room for one when it is told to.
  const widths = await page.locator('#scroller').evaluate((scroller) => {
    scroller.style.scrollbarGutter = 'stable';
    return { room: scroller.clientWidth, picture: scroller.querySelector('iframe').clientWidth };
  });
  assert.ok(widths.room < UPRIGHT.width);
  assert.equal(widths.picture, UPRIGHT.width);
});

test('the Export dialog names the panels that its size has no room for', async (t) => {
  const page = await openOnPhone(t, TALL);
  await button(page, 'Export').tap();
  const warning = page.getByRole('dialog').getByText(/no room for/);
  await page.locator('select[name=size]').selectOption('column');
  await warning.waitFor();
  await page.locator('select[name=panel]').selectOption({ index: 1 });
  await warning.waitFor({ state: 'detached' });
});
