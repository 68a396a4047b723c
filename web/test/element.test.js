// <info-trail>, and the messages that drive it or a plain iframe.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, button, difference, drawn, until } from './harness.js';
import { hostPage, importRewards, publish, published, script, shellOf, WAYS } from './hosts.js';

/** Calls a method of an element. */
const call = (element, method, ...args) =>
  element.evaluate((e, [name, list]) => e[name](...list), [method, args]);
const engines = (page) =>
  page.frames().filter((frame) => frame.url() === 'about:srcdoc').length;

test("under a strict policy it loads when seen, fits, and has the page's interface", async (t) => {
  const { origin } = new URL(published);
  const headers = {
    'Content-Security-Policy': `default-src 'none'; script-src ${origin}; frame-src ${origin}`,
  };
  const page = await hostPage(
    t,
    `${script()}${'<br>'.repeat(80)}` +
      `<info-trail spec="seed=3&at=10&play=0" label="Race"></info-trail>`,
    { headers },
  );
  const element = page.locator('info-trail');
  await element.getByText('Loading Infotrail').waitFor();
  const wide = await element.boundingBox();
  await page.setViewportSize({ width: 390, height: 844 });
  const narrow = await element.boundingBox();
  assert.ok(wide.width > 1.5 * wide.height && narrow.height > 1.5 * narrow.width);
  assert.equal(await page.locator('iframe').count(), 0);

  await element.scrollIntoViewIfNeeded();
  await drawn(await shellOf(page));
  assert.equal(await page.locator('iframe').getAttribute('title'), 'Race');
  const got = await element.evaluate(async (e) => {
    const next = (type) =>
      new Promise((resolve) =>
        e.addEventListener(type, ({ detail }) => resolve(detail), { once: true }),
      );
    await e.ready;
    const [change, set] = await Promise.all([next('change'), e.set('seed=4')]);
    const reflected = [e.spec, e.getAttribute('spec'), change.spec, await e.get()].every(
      (spec) => spec === set,
    );
    const [tick] = await Promise.all([next('tick'), e.seek(77)]);
    const svg = await e.export('svg', { width: 300, height: 200 });
    const refused = await e.set('seed=lucky').catch(({ message }) => message);
    await Promise.all([next('tick'), e.play()]);
    await e.pause();
    e.spec = 'agents=ucb&at=5&play=0';
    const [{ agents, cycle }, { text }] = [await e.readout(), await e.describe()];
    e.spec = 'colour=red';
    return {
      set,
      reflected,
      tick,
      type: svg.type,
      refused,
      scene: [agents.length, cycle],
      text,
      error: await next('error'),
    };
  });
  assert.deepEqual(
    [got.reflected, got.tick, got.type, got.scene],
    [true, { cycle: 77 }, 'image/svg+xml', [1, 5]],
  );
  for (const [text, pattern] of [
    [got.set, /seed=4/],
    [got.refused, /seed/],
    [got.text, /Cycle 5 /],
    [got.error.message, /colour/],
  ])
    assert.match(text, pattern);
});

test('ten work independently, download the engine once, and keep four engines alive', async (t) => {
  let downloads = 0;
  const site = await publish(({ path }) => path.endsWith('.gz') && downloads++);
  const ten = Array.from(
    { length: 10 },
    (_, i) =>
      `<info-trail spec="seed=${i}&at=${100 + i}&play=0&controls=play" height="300"></info-trail>`,
  );
  const page = await hostPage(t, `<body style="margin:0">${script(site)}${ten.join('')}`, {
    viewport: { width: 600, height: 300 },
  });
  const elements = await page.locator('info-trail').all();
  const [first, second, third] = elements;
  const shell = await shellOf(first);
  await drawn(shell);
  await importRewards(shell);
  await page.mouse.move(0, 299);
  const [before, picture] = [
    await call(first, 'readout'),
    await shell.locator('#stage').screenshot(),
  ];
  await call(second, 'set', 'speed=1&play=1');

  const sleeps = async (element) => (await shellOf(element)).locator('#poster img').waitFor();
  for (const [i, element] of elements.entries()) {
    if (i < 2) continue;
    await element.scrollIntoViewIfNeeded();
    await shellOf(element);
    assert.match(await call(element, 'get'), new RegExp(`seed=${i}&.*at=${100 + i}&`));
    await (await shellOf(element)).locator('#surface').click({ position: { x: 2, y: 2 } });
  }
  await Promise.all([first, second, third].map(sleeps));
  await until(() => engines(page) === 4);

  // The still is of its own picture, imported data and all.
  const still = await shell.locator('#stage').evaluate((stage) => {
    const canvas = document.createElement('canvas');
    canvas.width = stage.clientWidth;
    canvas.height = stage.clientHeight;
    const image = stage.querySelector('#poster img');
    canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL().split(',')[1];
  });
  assert.ok(difference(Buffer.from(still, 'base64'), picture) < 0.01);

  const resting = await call(second, 'get');
  assert.match(resting, /play=1/);
  assert.equal(engines(page), 4);
  assert.match(await call(third, 'seek', 555), /seed=2&.*at=555/);
  assert.equal(
    (await call(second, 'readout')).cycle,
    Number(new URLSearchParams(resting).get('at')),
  );

  await first.scrollIntoViewIfNeeded();
  await drawn(shell);
  assert.deepEqual(await call(first, 'readout'), before);
  await until(() => engines(page) === 4);
  assert.equal(downloads, 1);
});

test('of five in view, one rests until touched; none plays under reduced motion', async (t) => {
  const page = await hostPage(
    t,
    `${script()}${'<info-trail spec="controls=play" height="130"></info-trail>'.repeat(5)}`,
    { reducedMotion: 'reduce', viewport: { width: 600, height: 700 } },
  );
  const last = await shellOf(page.locator('info-trail').last());
  await last.locator('#poster img').waitFor();
  for (const element of await page.locator('info-trail').all())
    assert.match(await call(element, 'get'), /at=0&play=0/);
  await button(last, 'Step').click();
  await last.locator('#cycle', { hasText: 'cycle 1' }).waitFor();
  await until(() => engines(page) === 4);
  await drawn(last);
});

test('frame and host heed only each other, and data stays in until it is asked for', async (t) => {
  const page = await hostPage(
    t,
    `<div>${WAYS.iframe('view=channel')}</div><div>${WAYS.element('seed=3&play=0')}</div>` +
      '<p><iframe srcdoc="a neighbour"></iframe>',
  );
  const [shell, inElement] = [
    await shellOf(page.locator('body > div').first()),
    await shellOf(page.locator('info-trail')),
  ];
  await Promise.all([drawn(shell), drawn(inElement)]);
  await page.evaluate((site) => {
    window.heard = [];
    addEventListener(
      'message',
      ({ source, data }) => source === frames[0] && window.heard.push(data),
    );
    window.ask = (method, ...args) =>
      new Promise((resolve) => {
        const id = Math.random();
        addEventListener('message', ({ data }) => data.id === id && resolve(data));
        frames[0].postMessage({ infotrail: method, id, args }, site);
      });
  }, published);
  const ask = (...args) => page.evaluate((list) => window.ask(...list), args);
  const heard = () => page.evaluate(() => window.heard.splice(0));

  await page
    .frames()
    .find((frame) => frame.url() === 'about:srcdoc')
    .evaluate(() => {
      parent.frames[0].postMessage({ infotrail: 'set', id: 1, args: ['theme=dark'] }, '*');
      parent.postMessage({ infotrail: 'event', type: 'change', detail: { spec: 'forged' } }, '*');
    });
  await api(shell, 'set', 'beta=2');
  assert.doesNotMatch((await ask('get')).value, /dark/);
  assert.match(await page.locator('info-trail').getAttribute('spec'), /seed=3/);
  assert.equal((await heard()).length, 1, 'no event comes before listen');
  assert.match((await ask('constructor')).error, /no method "constructor"/);
  assert.match((await ask('set', 'beta=warm')).error, /beta/);

  await ask('listen');
  await heard();
  const { value } = await ask('set', 'beta=3');
  assert.deepEqual((await heard())[0], {
    infotrail: 'event',
    type: 'change',
    detail: { spec: value },
  });

  // A table goes into the spec. This one is UTF-16, as a spreadsheet saves "Unicode text".
  await shell.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'private.txt'));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [...Buffer.from('\ufeff\tsecret\tother\r\nwet\t1\t0\r\ndry\t0\t2\r\n', 'utf16le')],
  );
  await page.waitForFunction(() => window.heard.length);
  assert.deepEqual(await heard(), [{ infotrail: 'event', type: 'change', detail: {} }]);
  assert.match((await ask('get')).value, /secret/);
});

test('removing the element rejects its calls, and it comes back as it was', async (t) => {
  const page = await hostPage(t, WAYS.element('play=0'));
  assert.deepEqual(
    await page.locator('info-trail').evaluate(async (e) => {
      await e.seek(40);
      const lost = e.export('gif').catch(({ message }) => message);
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(e);
      return [await lost, (await e.readout()).cycle];
    }),
    ['the <info-trail> was removed from its document', 40],
  );
});

test('one whose frame did not load says so, and loads on Retry', async (t) => {
  let isDown = true;
  const site = await publish((answer) => {
    if (isDown && answer.path.endsWith('index.html')) {
      Object.assign(answer, { status: 503, body: 'Come back later' });
    }
  });
  const page = await hostPage(t, WAYS.element('at=7&play=0', site), {
    expected: /Failed to load resource/,
    // The element's waits pass ten times as fast.
    before: () => {
      const { setTimeout } = window;
      if (window === top) window.setTimeout = (run, delay) => setTimeout(run, delay / 10);
    },
  });
  const element = page.locator('info-trail');
  await element.getByText(/did not load from/).waitFor();
  await assert.rejects(call(element, 'get'), /did not load/);
  isDown = false;
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => setTimeout(run, delay * 10);
  });
  await button(element, 'Retry').dblclick();
  assert.equal((await call(element, 'readout')).cycle, 7);
  await drawn(await shellOf(element));
  assert.equal(await element.getByRole('status').count(), 0);
});

for (const [what, file] of [['page', '**/index.html'], ['engine', '**/engine*.gz']]) {
  test(`one whose ${what} stalls does not hold up the next`, async (t) => {
    const page = await hostPage(t, script(), { expected: /Failed to load resource/ });
    await page.route(file, () => {}, { times: 1 });
    await page.evaluate(() => {
      for (const spec of ['at=1&play=0', 'at=2&play=0']) {
        const element = document.createElement('info-trail');
        element.setAttribute('height', '300');
        element.spec = spec;
        document.body.append(element);
      }
    });
    await drawn(await shellOf(page.locator('info-trail').last()));
  });
}

test('work that waited for Start keeps one awake, but only while it has that work', async (t) => {
  const page = await hostPage(t, WAYS.element('view=experiment&runs=10000&cycles=10000'));
  const shell = await shellOf(page);
  const asksToSleep = () =>
    page.locator('iframe').evaluate(
      ({ contentWindow }) =>
        new Promise((resolve) => {
          const id = Math.random();
          addEventListener('message', ({ data }) => data.id === id && resolve(data.value));
          contentWindow.postMessage({ infotrail: 'sleep', id }, '*');
        }),
    );
  await shell.locator('#held-start').click();
  await shell.locator('#work').waitFor();
  await api(shell, 'open', 'view=theory');
  assert.equal(await asksToSleep(), false);
  await api(shell, 'open', 'view=experiment&runs=2&cycles=10');
  await until(asksToSleep);
});

test('a frame that reloads itself while it starts still answers', async (t) => {
  const page = await hostPage(t, script(), { expected: /Failed to load resource/ });
  await page.route('**/engine*.gz', () => {}, { times: 1 });
  const readout = page.evaluate(() => {
    const element = document.body.appendChild(document.createElement('info-trail'));
    element.spec = 'at=5&play=0';
    addEventListener('message', ({ data }) => {
      window.hasJoined ||= data.infotrail === 'reply';
    });
    return element.readout();
  });
  await page.waitForFunction(() => window.hasJoined);
  await (await shellOf(page)).evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await readout).cycle, 5);
});
