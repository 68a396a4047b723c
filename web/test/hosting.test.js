// Eight situations that break embedded pictures. Each runs in a plain iframe and in
// <info-trail>, with the site on another origin, under a sub-path of a plain host.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  api,
  button,
  command,
  drawn,
  frames,
  host,
  keyOf,
  scratch,
  stageOf,
  swipeUp,
  until,
} from './harness.js';
import {
  hostPage,
  importRewards,
  matchesExport,
  publish,
  published,
  shellOf,
  WAYS,
} from './hosts.js';

const viewport = { width: 900, height: 640 };
const BLOCKED = /Download is disallowed|Clipboard API has been blocked|permissions policy/i;
const priorOf = (shell) => shell.locator('.handle.drag[aria-label*="prior" i]').first();

const loseContext = (stage) =>
  stage.evaluate(() => {
    const context = document.querySelector('canvas').getContext('webgl2');
    setTimeout(() => context.getExtension('WEBGL_lose_context').loseContext());
  });

/** Opens a host's page, and waits for the picture in it. */
async function embedded(t, html, options) {
  const page = await hostPage(t, html, { viewport, ...options });
  const shell = await shellOf(page);
  await drawn(shell);
  return { page, shell };
}

/**
 * With downloads and the clipboard blocked, each result of the Export dialog is there to save by
 * hand.
 */
async function exportsByHand(shell) {
  await button(shell, 'Export').click();
  await shell.getByLabel('Width', { exact: true }).fill('400');
  await shell.getByLabel('Height', { exact: true }).fill('300');
  await button(shell, 'Download').click();
  await shell.getByRole('img', { name: /-learn-.*cycle120-slide\.png$/ }).waitFor();
  await button(shell, 'Copy image').click();
  await shell.getByRole('img', { name: 'The image to copy' }).waitFor();
  await button(shell, 'Copy link').click();
  assert.match(await shell.getByLabel('The link', { exact: true }).inputValue(), /#.*seed=8/);
}

for (const [way, embed] of Object.entries(WAYS)) {
  test(`1. ${way}: it starts in a closed <details> or hidden tab, and draws later`, async (t) => {
    const page = await hostPage(
      t,
      `<details><summary>More</summary>${embed('at=900&play=0')}</details>` +
        `<div hidden>${embed('at=20&play=0')}</div>`,
      { viewport },
    );
    const [details, tab] = [page.locator('details'), page.locator('body > div')];
    // The element waits to be seen unless a script asks for it.
    if (way === 'element') await tab.locator('info-trail').evaluate((element) => element.ready);
    assert.equal((await api(await shellOf(tab), 'readout')).cycle, 20);
    await page.getByText('More').click();
    await matchesExport(await shellOf(details));
    await details.evaluate((element) => element.remove());
    await tab.evaluate((element) => {
      element.hidden = false;
    });
    await matchesExport(await shellOf(tab));
  });

  test(`2. ${way}: the wheel and a swipe scroll the host, but a handle drags`, async (t) => {
    const { page, shell } = await embedded(
      t,
      `<body style="height:400vh">${embed('view=theory')}`,
      { hasTouch: true },
    );
    const prior = await priorOf(shell).boundingBox();
    await swipeUp(page, { x: prior.x + prior.width / 2, y: prior.y + prior.height / 2 });
    await until(() => keyOf(shell, 'prior'));
    assert.equal(await page.evaluate(() => scrollY), 0);

    await page.mouse.move(300, 250);
    await page.mouse.wheel(0, 40);
    await page.waitForFunction(() => scrollY === 40);
    await swipeUp(page, { x: 20, y: 150 });
    await page.waitForFunction(() => scrollY > 40);
  });

  test(`3. ${way}: it takes no focus, Tab passes through, and page keys get out`, async (t) => {
    const { page, shell } = await embedded(
      t,
      `<body style="height:400vh"><input autofocus>` +
        `${embed('view=theory&controls=play')}<button>after</button>`,
    );
    const focused = () => page.evaluate(() => document.activeElement.tagName);
    assert.equal(await focused(), 'INPUT');
    for (const [key, end] of [
      ['Tab', 'BUTTON'],
      ['Shift+Tab', 'INPUT'],
    ]) {
      await page.keyboard.press(key);
      await shell.locator(':focus-visible').waitFor();
      await until(async () => (await focused()) === end || page.keyboard.press(key));
    }

    // A slider or a menu would take the key for itself. Slides are turned in examples.test.js.
    const spec = await api(shell, 'get');
    await shell.locator('#bar [type=range]').first().focus();
    // The frame is another process, and keys go to the host until the browser knows of the focus.
    await until(async () => (await focused()) !== 'INPUT');
    await shell.waitForFunction(() => document.hasFocus());
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => scrollY > 200);
    // The slider keeps the focus, and does not draw the host back to itself.
    await shell.locator('#bar [type=range]:focus').waitFor({ state: 'attached' });
    await frames(page, 10);
    assert.ok((await page.evaluate(() => scrollY)) > 200);
    await shell
      .locator('#bar select')
      .first()
      .evaluate((menu) => menu.focus({ preventScroll: true }));
    await page.keyboard.press('PageUp');
    await page.waitForFunction(() => scrollY < 100);
    assert.equal(await api(shell, 'get'), spec);
  });

  test(`4. ${way}: on another origin it asks no third, and shows blocked exports`, async (t) => {
    const headers = {
      'Permissions-Policy': 'clipboard-write=()',
      'Content-Security-Policy': 'sandbox allow-scripts allow-same-origin',
    };
    const { page, shell } = await embedded(t, embed('seed=8&at=120&play=0'), {
      headers,
      expected: BLOCKED,
    });
    assert.notEqual(new URL(shell.url()).origin, new URL(page.url()).origin);
    await exportsByHand(shell);
    const asked = await Promise.all(
      page
        .frames()
        .map((frame) =>
          frame.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)),
        ),
    );
    assert.deepEqual(
      asked.flat().filter((url) => !url.startsWith(published) && !url.startsWith(page.url())),
      [],
    );
  });

  test(`5. ${way}: under a CSS transform, a handle follows the pointer and keys`, async (t) => {
    const { page, shell } = await embedded(
      t,
      `<div style="width:1200px;transform:scale(.6);transform-origin:0 0">` +
        `${embed('view=theory')}</div>`,
    );
    const middle = () =>
      priorOf(shell).evaluate((e) => [
        e.offsetLeft + e.offsetWidth / 2,
        e.offsetTop + e.offsetHeight / 2,
      ]);
    const [x, y] = await middle();
    const corner = await page.locator('iframe').boundingBox();
    const top = await shell
      .locator('#stage')
      .evaluate((stage) => stage.getBoundingClientRect().top);
    const moveTo = (u, v) =>
      page.mouse.move(corner.x + 0.6 * u, corner.y + 0.6 * (top + v), { steps: 3 });
    await moveTo(x, y);
    await page.mouse.down();
    await moveTo(x - 30, y + 30);
    await page.mouse.up();
    await until(async () => {
      const [u, v] = await middle();
      return Math.hypot(u - (x - 30), v - (y + 30)) < 5;
    });
    const [dragged] = await middle();
    await priorOf(shell).press('Shift+ArrowRight');
    await until(async () => (await middle())[0] > dragged);
  });

  test(`7. ${way}: when the pixel ratio changes, it plays on and stays sharp`, async (t) => {
    const { page, shell } = await embedded(t, embed('at=300&speed=3'));
    const old = await stageOf(shell);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 800,
      height: 600,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await until(() => old.isDetached());
    await drawn(shell);
    await (
      await stageOf(shell)
    ).waitForFunction(() => document.querySelector('canvas').width === 2 * innerWidth);
    await button(shell, 'Pause').click();
    assert.ok((await api(shell, 'readout')).cycle >= 300);
  });

  test(`8. ${way}: it recovers from a failed download, and from a lost context`, async (t) => {
    let hasFailed = false;
    const site = await publish((answer) => {
      if (!answer.path.endsWith('.gz') || hasFailed) return;
      hasFailed = true;
      answer.status = 503;
    });
    const shell = await shellOf(
      await hostPage(t, embed('play=0', site), { viewport, expected: /Failed to load resource/ }),
    );
    await shell.getByRole('alert').filter({ hasText: '503' }).waitFor();
    await button(shell, 'Retry').click();
    await drawn(shell);

    await importRewards(shell);
    const before = await api(shell, 'readout');
    assert.deepEqual([before.cycle, before.agents[0].agent], [62, 'mine']);
    const old = await stageOf(shell);
    await loseContext(old);
    await until(() => old.isDetached());
    assert.deepEqual(await api(shell, 'readout'), before);
    await matchesExport(shell);
  });

  test(`8. ${way}: without WebGL 2 it draws through SVG`, async (t) => {
    const page = await hostPage(t, embed('at=900&play=0').replace('height="500"', 'height="700"'), {
      before: () => {
        HTMLCanvasElement.prototype.getContext = () => null;
      },
    });
    const shell = await shellOf(page);
    await (await stageOf(shell)).locator('img[src]').waitFor();
    await matchesExport(shell);
    await api(shell, 'seek', 20);
    await matchesExport(shell);
  });
}

test('4. the single file runs in a sandbox, and shows exports to save by hand', async (t) => {
  const file = join(scratch, 'scene.html');
  command('page', 'seed=8&at=120&play=0', '-o', file);
  const address = await host((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(readFileSync(file)),
  );
  const { shell } = await embedded(
    t,
    `<iframe sandbox="allow-scripts" width="880" height="600" src="${address}"></iframe>`,
    { expected: BLOCKED },
  );
  await exportsByHand(shell);

  // It cannot count its neighbours, so it leaves a context that it has lost to them.
  await button(shell, 'Close').click();
  const old = await stageOf(shell);
  await loseContext(old);
  await until(() => old.isDetached());
  await (await stageOf(shell)).locator('img[src]').waitFor();
});

test('4. the site in such a sandbox says to use the single file', async (t) => {
  const page = await hostPage(t, `<iframe sandbox="allow-scripts" src="${published}"></iframe>`, {
    expected: /CORS|Failed to load resource/,
  });
  await page.frames()[1].getByRole('alert').filter({ hasText: 'single file' }).waitFor();
});

const HABITS = {
  'labels the engine as compressed'(answer) {
    if (answer.path.endsWith('.gz')) answer.headers['Content-Encoding'] = 'gzip';
  },
  'compresses every file again'(answer) {
    if (!answer.body) return;
    answer.body = gzipSync(answer.body, { level: 1 });
    answer.headers['Content-Encoding'] = 'gzip';
  },
  'sends the engine with no type and no compression'() {},
};
for (const [habit, alter] of Object.entries(HABITS)) {
  test(`6. iframe and element: it runs from a host that ${habit}`, async (t) => {
    const site = await publish(alter);
    const page = await hostPage(
      t,
      Object.values(WAYS)
        .map((embed) => `<div>${embed('at=30&play=0', site)}</div>`)
        .join(''),
      { viewport },
    );
    for (const part of await page.locator('body > div').all())
      assert.equal((await api(await shellOf(part), 'readout')).cycle, 30);
  });
}
