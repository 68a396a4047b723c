// Drives an ordinary Firefox with Puppeteer. Playwright wants a build of its own, and Debian has no
// geckodriver for Selenium.
import puppeteer from 'puppeteer-core';
import { PATIENCE } from '../checks.js';
import { findProgram } from './desktop.js';

/** Puppeteer turns off updates and telemetry. These turn off what it leaves. */
const NO_BACKGROUND_NETWORK = {
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'network.captive-portal-service.enabled': false,
  'network.trr.mode': 5,
  'network.dns.disabled': true, // The tests' servers need no names.
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
};

/** @type {import('./suite.js').Launch} */
export async function launchFirefox({ env, home }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
    headless: false,
    timeout: PATIENCE,
    defaultViewport: { width: 1280, height: 720 },
    // Without this, Firefox ignores the preference for its settings server.
    env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...NO_BACKGROUND_NETWORK,
      'webgl.force-enabled': true,
      'browser.download.folderList': 2,
      'browser.download.dir': home,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  let frame = page.mainFrame();

  return {
    version: await browser.version(),
    async visit(address) {
      await page.goto(address);
      frame = page.mainFrame();
    },
    reload: () => page.reload(),
    async enterFrame(find) {
      frame = await (await frame.evaluateHandle(find)).contentFrame();
    },
    evaluate: (script, argument) => frame.evaluate(script, argument),
    click: (selector) => frame.click(selector),
    type: (selector, text) => frame.type(selector, text),
    async drag(selector, { x, y }) {
      const from = await (await frame.$(selector)).clickablePoint();
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(from.x + x, from.y + y, { steps: 4 });
      await page.mouse.up();
    },
    chooseFile: async (selector, path) => (await frame.$(selector)).uploadFile(path),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
