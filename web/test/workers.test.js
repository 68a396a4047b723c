// Long jobs on Web Workers, and without them.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  api, button, command, drawn, exported, frames, newPage, scratch, site, stageOf, until,
} from './harness.js';
import { publish } from './hosts.js';

/** More work than any test waits for. */
const ENDLESS = 'view=experiment&versus=none&p=0.5&runs=10000&cycles=100000';
/** Enough work to ask for workers. */
const LONG = 'view=experiment&versus=none&p=0.5&runs=200&cycles=30000';

/** Runs in the page: keeps its workers in `workers`, and counts their messages and results. */
function watchWorkers() {
  Object.assign(window, { workers: [], messages: 0, results: 0 });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.workers.push(this);
      this.addEventListener('message', ({ data }) => {
        window.messages++;
        if (data.report?.numbers) window.results++;
      });
    }
  };
}

async function openAt(t, address, options) {
  const page = await newPage(t, options);
  await page.addInitScript(watchWorkers);
  await page.goto(`${address}#play=0`);
  await drawn(page);
  return page;
}

async function openWithoutWorkers(t) {
  const address = await publish(({ headers }) => {
    headers['Content-Security-Policy'] = "worker-src 'none'";
  });
  return openAt(t, address, { expected: /worker/i });
}

const resultsOf = (page) => page.evaluate(() => window.results);

async function startWorkers(page) {
  await api(page, 'set', ENDLESS);
  await until(async () => (await resultsOf(page)) > 0);
}

/** Checks the page's table of an experiment against the command's. */
async function checkExperiment(page, spec) {
  await api(page, 'open', spec);
  const table = new TextDecoder().decode(await exported(page, 'csv'));
  assert.deepEqual(table.split(/\r?\n/), command('experiment', spec).split(/\r?\n/));
}

test("workers are fetched only for a long job, and give the command's numbers", async (t) => {
  const served = [];
  const address = await publish(({ path }) => served.push(path));
  const page = await openAt(t, address);
  await api(page, 'set', 'view=bandit');
  await exported(page, 'csv');
  assert.deepEqual(served.filter((path) => path.includes('worker')), []);

  await startWorkers(page);
  const cores = await page.evaluate(() => Math.min(navigator.hardwareConcurrency, 8));
  assert.equal(await page.evaluate(() => window.workers.length), cores);
  assert.equal(served.filter((path) => /worker.*\.wasm/.test(path)).length, 1);
  const before = await resultsOf(page);
  await checkExperiment(page, LONG);
  assert.ok((await resultsOf(page)) > before + 10);
});

test('a cloud and a bandit look the same whoever computes them', async (t) => {
  const [helped, alone] = [await openAt(t, site), await openWithoutWorkers(t)];
  await startWorkers(helped);
  for (const spec of ['preset=paper&runs=200&at=2500', 'view=bandit&runs=1000&at=900']) {
    const pictures = [];
    await api(helped, 'open', 'play=0');
    const before = await resultsOf(helped);
    for (const page of [helped, alone]) {
      await api(page, 'open', `${spec}&play=0`);
      pictures.push(await exported(page, 'svg'));
    }
    assert.ok(pictures[0].equals(pictures[1]), spec);
    assert.ok((await resultsOf(helped)) > before + 5, spec);
  }
  assert.equal(await resultsOf(alone), 0);
});

test('Cancel stops the workers, and Start lets them go on', async (t) => {
  const page = await openAt(t, site);
  await startWorkers(page);
  await button(page, 'Cancel').click();
  await page.locator('#held').waitFor();
  // A worker that plays sends a message every 25 ms. Those under way may still arrive.
  const messages = () => page.evaluate(() => window.messages);
  await until(async () => {
    const before = await messages();
    await frames(page, 30);
    return (await messages()) === before;
  });

  const before = await resultsOf(page);
  await page.locator('#held-start').click();
  await until(async () => (await resultsOf(page)) > before);
});

test('a zoom keeps long work, and the picture is sharp again once that is gone', async (t) => {
  const page = await openAt(t, site);
  await startWorkers(page);
  await button(page, 'Cancel').click();
  await page.locator('#held-start').click();
  await button(page, 'Cancel').waitFor();
  const stage = await stageOf(page);
  const devTools = await page.context().newCDPSession(page);
  const zoomed = { width: 640, height: 360, deviceScaleFactor: 2, mobile: false };
  await devTools.send('Emulation.setDeviceMetricsOverride', zoomed);
  await frames(page, 5);
  await button(page, 'Cancel').click();
  await page.locator('#held').waitFor();
  assert.ok(!stage.isDetached());

  await api(page, 'open', 'view=experiment&runs=2&cycles=10');
  await until(() => stage.isDetached());
  await drawn(page);
  const next = await stageOf(page);
  await next.waitForFunction(() => document.querySelector('canvas').width === 2 * innerWidth);
});

test('the single file has its workers too', async (t) => {
  const file = join(scratch, 'workers.html');
  command('page', '-o', file);
  const page = await openAt(t, pathToFileURL(file), { offline: true });
  await startWorkers(page);
  await checkExperiment(page, LONG);
});

test('the work stays in the page where a host allows no workers', async (t) => {
  const page = await openWithoutWorkers(t);
  await checkExperiment(page, LONG);
  assert.equal(await resultsOf(page), 0);
  assert.ok(await page.locator('#message').isHidden());
});

test("the work goes on without the workers' module, and a later job asks again", async (t) => {
  let isMissing = true;
  const address = await publish((answer) => {
    if (isMissing && /worker.*\.wasm/.test(answer.path)) answer.status = 404;
  });
  const page = await openAt(t, address, { expected: /404/ });
  await checkExperiment(page, LONG);
  assert.equal(await resultsOf(page), 0);
  isMissing = false;
  await startWorkers(page);
});

test('the page takes back the parts of a worker that fails', async (t) => {
  const page = await openAt(t, site);
  await startWorkers(page);
  await page.evaluate(async (spec) => {
    await window.infotrail.open(spec);
    const [worker] = window.workers;
    worker.terminate();
    worker.dispatchEvent(new ErrorEvent('error'));
  }, LONG);
  await checkExperiment(page, LONG);
});
