// Drives WebKitGTK, which is Safari's engine, with Selenium. Its small browser makes no requests of
// its own.
import { By, Capabilities, Key, Origin, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { PATIENCE } from '../checks.js';
import { findProgram } from './desktop.js';

/** @type {import('./suite.js').Launch} */
export async function launchWebKit({ env }) {
  const service = new DriverService.Builder(findProgram(['WebKitWebDriver'], 'webkit2gtk-driver'))
    .setLoopback(true)
    .setEnvironment(env)
    .build();
  const executor = new Executor(new HttpClient(await service.start(PATIENCE)));
  const wanted = new Capabilities({ timeouts: { script: PATIENCE, pageLoad: PATIENCE } });
  const driver = WebDriver.createSession(executor, wanted, () => service.kill());
  await driver.manage().window().setRect({ x: 0, y: 0, width: 1280, height: 800 });
  const find = (selector) => driver.findElement(By.css(selector));

  return {
    version: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
    visit: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    enterFrame: async (script) => driver.switchTo().frame(await driver.executeScript(script)),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    click: (selector) => find(selector).click(),
    type: (selector, text) => find(selector).sendKeys(text.replaceAll('\n', Key.RETURN)),
    drag: async (selector, { x, y }) =>
      driver
        .actions()
        .move({ origin: await find(selector) })
        .press()
        .move({ origin: Origin.POINTER, x, y })
        .release()
        .perform(),
    chooseFile: (selector, path) => find(selector).sendKeys(path),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit(),
  };
}
