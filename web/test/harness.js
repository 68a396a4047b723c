// What the browser tests share: the built command, its server, and Chromium.
// Importing this starts both for the test file, and stops them after it.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { launch, listen, serve, unfoldSettings } from './browser.js';
import { keyOf, PATIENCE, until } from './checks.js';

export { command, drop, settle, unfoldSettings } from './browser.js';
export { api, difference, exported, keyOf, until } from './checks.js';

export const DESKTOP = { width: 1280, height: 720 };
export const SMALL = { width: 600, height: 400 };
export const PHONE = { width: 390, height: 844 };

/** A folder for the test file's own files. */
export const scratch = mkdtempSync(join(tmpdir(), 'infotrail-'));

const [browser, server] = await Promise.all([launch('--disable-smooth-scrolling'), serve()]);
const servers = [server];
after(async () => {
  await browser.close();
  for (const { stop } of servers) stop();
  rmSync(scratch, { recursive: true });
});

/** The address of `infotrail serve`. */
export const site = server.address;

/** Starts another host on a loopback port, and returns its address. */
export async function host(handler) {
  const other = await listen(handler);
  servers.push(other);
  return other.address;
}

/**
 * A blank page in a context of its own. The test fails on any console error,
 * which includes a breach of the Content-Security-Policy, that `expected` does not match.
 */
export async function newPage(t, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    const unexpected = errors.filter((text) => !expected?.test(text));
    // A test that has failed already does not report this assertion.
    for (const text of unexpected) t.diagnostic(text);
    assert.deepEqual(unexpected, []);
  });
  return page;
}

/** Waits until a page or frame shows its picture. */
export async function drawn(page) {
  try {
    await page.locator('#stage > .drawn').waitFor();
  } catch (cause) {
    const notices = await page.locator('.notice:visible').allInnerTexts();
    throw new Error(`no picture was drawn, and the page says: ${notices.join(' ')}`, { cause });
  }
}

/** Opens the site on a spec, and waits for the picture. */
export async function open(t, spec = '', options = {}) {
  const page = await newPage(t, options);
  await page.goto(site + (spec && `#${spec}`));
  await drawn(page);
  return page;
}

/** Waits until a key has a value. Null is a key that the spec does not give. */
export const becomes = (page, name, value) =>
  until(async () => (await keyOf(page, name)) === value);

/** Waits until the footer shows a cycle. */
export const atCycle = (page, text) =>
  page
    .locator('#cycle')
    .getByText(new RegExp(`^cycle ${text}( of|$)`))
    .waitFor();

/** Waits until the page's message matches, and returns it. */
export const says = (page, text) =>
  page.locator('#message:visible #message-text', { hasText: text }).textContent();

/** Holds back the shell's calls to the engine. The function that it returns lets them go. */
export async function holdCalls(page) {
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function hold(...args) {
      held.push([this, args]);
    };
    window.releaseCalls = () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const [port, args] of held) port.postMessage(...args);
    };
  });
  return () => page.evaluate(() => window.releaseCalls());
}

/** Opens the settings, with every group unfolded. */
export async function openSettings(page) {
  await page.locator('#open-settings').click();
  await page.locator('#settings .field').first().waitFor();
  await unfoldSettings(page);
}

/** A button, by its exact accessible name. */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The stage's document. */
export const stageOf = async (page) =>
  (await page.locator('#stage > iframe').elementHandle()).contentFrame();

/** Waits for some of the browser's frames. */
export const frames = (page, count) =>
  page.evaluate(async (n) => {
    while (n--) await new Promise(requestAnimationFrame);
  }, count);

/** Moves a finger up the screen from a point. */
export async function swipeUp(page, { x, y }) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const distance of [20, 40, 60]) await touch('touchMove', { x, y: y - distance });
  await touch('touchEnd');
}

/** The picture on screen, as a PNG file. */
export const picture = (page) => page.locator('#stage').screenshot();
