// What the browser tests and the benchmarks share: the built command, servers and Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/**
 * A path from the top of the repository.
 * @param {string} path
 */
export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const COMMAND = inRepository('bin/infotrail');

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * Runs the command, and returns what it printed.
 * @param {...string} args
 */
export const command = (...args) =>
  execFileSync(COMMAND, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });

/**
 * Starts Chromium with software WebGL.
 * @param {...string} flags
 */
export const launch = (...flags) =>
  chromium.launch({
    executablePath: execFileSync(inRepository('web/test/find-chromium'), {
      encoding: 'utf8',
    }).trim(),
    args: [...FLAGS, ...flags],
  });

/** @typedef {{address: string, stop: () => void}} Server */

/**
 * Starts `infotrail serve`.
 * @returns {Promise<Server>}
 */
export const serve = () =>
  new Promise((resolve, reject) => {
    const server = spawn(COMMAND, ['serve', '--addr', '127.0.0.1:0']);
    let printed = '';
    const read = (/** @type {Buffer} */ chunk) => {
      const address = (printed += chunk).match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve({ address: `${address[0]}/`, stop: () => server.kill() });
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server
      .on('error', reject)
      .on('exit', () => reject(new Error(`infotrail serve ended: ${printed}`)));
  });

/**
 * Starts another host on a loopback port.
 * @param {import('node:http').RequestListener} handler
 * @returns {Promise<Server>}
 */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, stop: () => server.close().closeAllConnections() };
}

/**
 * Waits until the page has nothing more to ask of the engine. Calls take turns, so each of these
 * waits for those before it, and no chain of the page's own calls is as long as this one.
 * @param {import('playwright-core').Page} page
 */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let turn = 0; turn < 4; turn++) {
      await infotrail.describe();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

/** Drops a file, given as text or bytes, on the page. */
export const drop = (page, name, content) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File(
          [typeof file.content === 'string' ? file.content : new Uint8Array(file.content)],
          file.name,
        ),
      );
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, content: typeof content === 'string' ? content : [...content] },
  );

/** Unfolds every group of the settings. */
export const unfoldSettings = (page) =>
  page.locator('#settings details').evaluateAll((groups) => {
    for (const group of groups) group.open = true;
  });
