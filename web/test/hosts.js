// Other people's servers and pages, for the tests of embedding.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { inRepository } from './browser.js';
import { difference, exported, host, newPage, until } from './harness.js';

export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The browser asks for an icon by itself, and would report a 404 as an error. */
export const statusOfMissing = (path) => (path === '/favicon.ico' ? 204 : 404);

/**
 * A plain static host, which sends no caching or CORS headers, compresses nothing and knows few
 * types.
 * `folders` maps the start of a path to a folder of the repository. `alter` may change an answer.
 */
export const staticHost = (folders, alter = () => {}) =>
  host(async ({ url }, response) => {
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    const [prefix, folder] =
      Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
    const body =
      prefix &&
      (await readFile(inRepository(folder + path.slice(prefix.length))).catch(() => null));
    const answer = {
      path,
      body,
      status: body ? 200 : statusOfMissing(path),
      headers: extname(path) in TYPES ? { 'Content-Type': TYPES[extname(path)] } : {},
    };
    alter(answer);
    response.writeHead(answer.status, answer.headers).end(answer.body);
  });

/** Publishes the site under a sub-path of a plain host, and returns its address. */
export const publish = async (alter) =>
  `${await staticHost({ '/course/week-1/': 'dist/site/' }, alter)}course/week-1/`;

export const published = await publish();

/** Opens a page of this HTML on an origin of its own. `before` runs first in every frame. */
export async function hostPage(t, html, { headers, before, ...options } = {}) {
  const page = await newPage(t, options);
  if (before) await page.addInitScript(before);
  await page.goto(
    await host((_, response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers })
        .end(`<!doctype html>${html}`),
    ),
  );
  return page;
}

export const script = (site = published) => `<script src="${site}info-trail.js"></script>`;

/** The two ways to embed a spec, each 500 pixels high and as wide as its container. */
export const WAYS = {
  iframe: (spec, site = published) =>
    `<iframe src="${site}#${spec}" title="Infotrail" ` +
    `width="100%" height="500" frameborder="0"></iframe>`,
  element: (spec, site = published) =>
    `${script(site)}<info-trail spec="${spec}" height="500"></info-trail>`,
};

/** The shell's document in a host's page, or in a part of it. */
export async function shellOf(within) {
  const frame = await (await within.locator('iframe').elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.infotrail);
  return frame;
}

/** Waits until the screen shows what an export of the stage's size does. */
export async function matchesExport(shell) {
  const { width, height } = await shell.locator('#stage').boundingBox();
  const ratio = await shell.evaluate(() => devicePixelRatio);
  const png = await exported(shell, 'png', {
    width: ratio * width,
    height: ratio * height,
    layoutWidth: width,
  });
  await until(async () => difference(png, await shell.locator('#stage').screenshot()) < 0.005);
}

/** Pastes a learner named "mine" with 100 rewards, and pauses at cycle 62. */
export async function importRewards(shell) {
  await shell.evaluate(
    (csv) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', csv);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `agent,reward\n${'mine,0\nmine,2\nmine,1\nmine,2\n'.repeat(25)}`,
  );
  await shell.locator('#cycle', { hasText: 'of 100' }).waitFor();
  await shell.evaluate(() => infotrail.pause().then(() => infotrail.seek(62)));
  // The import's note covers the picture.
  await shell.locator('#message-close').evaluate((close) => close.click());
}
