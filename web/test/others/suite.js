// The short suite that Firefox and WebKit both run: load, play, drag, import, export and embed.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, beforeEach, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { command, listen, serve } from '../browser.js';
import { api, difference, exported, keyOf, until } from '../checks.js';
import { acting, learnersKey, UCB } from '../learner-code.js';
import { startDesktop } from './desktop.js';

/**
 * One tab of a browser. After `enterFrame`, scripts and selectors are of that frame.
 * @typedef {object} Tab
 * @property {string} version
 * @property {(address: string) => Promise<unknown>} visit
 * @property {() => Promise<unknown>} reload
 * @property {(find: () => HTMLIFrameElement) => Promise<unknown>} enterFrame
 * @property {(script: Function, argument?: unknown) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type
 * @property {(selector: string, by: {x: number, y: number}) => Promise<unknown>} drag
 * @property {(selector: string, path: string) => Promise<unknown>} chooseFile
 * @property {() => Promise<Buffer>} screenshot A PNG of the window.
 * @property {() => Promise<unknown>} close
 */

/** @typedef {(desktop: {env: Record<string, string>, home: string}) => Promise<Tab>} Launch */

/** @type {Tab} */
let tab;
let desktop;
let site;
/** A teacher's site, of another origin. It serves `hostPage`. */
let host;
let hostPage = '';

/** The text of an element that is on show, or null. */
const shownText = (selector) =>
  tab.evaluate((s) => {
    const element = document.querySelector(s);
    return element?.getClientRects().length ? element.textContent : null;
  }, selector);

const shows = (selector) => until(async () => (await shownText(selector)) !== null);

async function click(selector) {
  await shows(selector);
  await tab.click(selector);
}

/** Waits until the picture is drawn, and fails at once if the page shows an error. */
const drawn = () =>
  until(async () => {
    assert.equal(await shownText('#message:not(.calm)'), null);
    return (await shownText('#stage > .drawn')) !== null;
  });

async function open(spec, address = site.address) {
  await tab.visit(`${address}#${spec}`);
  await drawn();
}

/** Opens a page of the host's. */
async function openHost(html) {
  hostPage = `<!doctype html><body style="margin: 0">${html}`;
  await tab.visit(host.address);
}

/** Enters the frame that a script finds, and waits for its picture. */
async function enterShell(find) {
  await tab.enterFrame(find);
  await drawn();
}

/**
 * Waits until the screen shows what an export does. A frame must be at the window's corner. The
 * stage is measured at each try, since a notice of long work may take some of its room for a time.
 */
const matchesExport = () =>
  until(async () => {
    const { x, y, width, height } = await tab.evaluate(() => {
      return document.getElementById('stage').getBoundingClientRect().toJSON();
    });
    const png = await exported(tab, 'png', { width, height, layoutWidth: width });
    const stage = new PNG({ width, height });
    PNG.bitblt(PNG.sync.read(await tab.screenshot()), stage, x, y, width, height, 0, 0);
    return difference(png, PNG.sync.write(stage)) < 0.003;
  });

/** Checks the last rows of the page's table of a run against the command's. */
async function matchesCommand(spec) {
  // The last bits of exp and log differ between platforms.
  const round = (number) => Number(Number(number).toFixed(6));
  const lastRows = (csv) => csv.replace(/\d+\.\d+(e-\d+)?/g, round).split(/\r?\n/).slice(-5);
  assert.deepEqual(lastRows(String(await exported(tab, 'csv'))), lastRows(command('run', spec)));
}

const cycle = async () => (await api(tab, 'readout')).cycle;

/** How many imported files the browser has stored. */
const storedFiles = () =>
  tab.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    if (!(await indexedDB.databases()).length) return 0;
    const database = await resultOf(indexedDB.open('infotrail'));
    return resultOf(database.transaction('files').objectStore('files').count());
  });

const TESTS = {
  async 'it loads, and WebGL draws what an export shows'() {
    await open('at=900&play=0');
    const hasCanvas = await tab.evaluate(() => {
      return Boolean(document.querySelector('.drawn').contentDocument.querySelector('canvas'));
    });
    assert.ok(hasCanvas, 'the stage has no canvas, so this browser found no WebGL 2');
    await matchesExport();
  },

  async 'the single file loads from a folder'() {
    const path = join(desktop.home, 'infotrail.html');
    command('page', '-o', path);
    await open('at=900&play=0', pathToFileURL(path));
    await matchesExport();
  },

  async 'it plays, pauses, and has the numbers that the command has'() {
    const spec = 'agents=noisy,gibbs&seed=11&cycles=400';
    await open(`${spec}&play=0`);
    await click('#play');
    await until(async () => (await cycle()) >= 3);
    await click('#play');
    await until(async () => (await keyOf(tab, 'play')) === '0');
    await api(tab, 'seek', 400);
    await matchesCommand(spec);
  },

  async "a link's learner waits for Run, has the command's numbers, and can be edited"() {
    const spec = `agents=max&seed=11&cycles=400&${learnersKey({ mine: UCB })}`;
    await open(`${spec}&at=400&play=0`);
    await click('#code .heading .primary');
    await until(async () => !await shownText('#code .note'));
    await matchesCommand(spec);

    await tab.evaluate(() => document.getElementById('code-text').setSelectionRange(1e6, 1e6));
    await tab.type('#code-text', 'if 1:\npass\nx');
    const typed = await tab.evaluate(() => document.getElementById('code-text').value);
    assert.equal(typed, `${UCB}if 1:\n    pass\n    x`);
  },

  async 'a learner that takes all memory is stopped'() {
    const hog = acting('s = "x"', 'while True:', '    s = s + s');
    await open(`runs=1&play=0&${learnersKey({ hog })}`);
    await click('#code .heading .primary');
    await until(async () => /memory/.test(await shownText('#code-problem')));
  },

  async 'a cloud of many runs is computed and drawn'() {
    await open('runs=1000&cycles=1000&at=1000&play=0&panels=simplex,plane');
    await matchesExport();
  },

  async 'a drag changes the scene, and Undo takes it back'() {
    await open('view=theory');
    const first = await api(tab, 'get');
    await shows('.handle.drag');
    await tab.drag('.handle.drag', { x: 30, y: -20 });
    await until(async () => (await api(tab, 'get')) !== first);
    await click('#undo');
    await until(async () => (await api(tab, 'get')) === first);
  },

  async 'a chosen file is imported, and outlasts a reload'() {
    const path = join(desktop.home, 'mine.csv');
    writeFileSync(path, 'agent,reward\nDQN,2\nDQN,0\nDQN,1\n');
    await open('play=0');
    await tab.chooseFile('input[type=file]', path);
    await until(async () => /1 run of 3 cycles/.test(await shownText('#message')));
    await api(tab, 'pause');
    await api(tab, 'seek', 3);
    await until(() => tab.evaluate(() => location.hash.includes('at=3')));
    await until(storedFiles);

    await tab.reload();
    await drawn();
    const [{ agent, reward }] = (await api(tab, 'readout')).agents;
    assert.deepEqual([agent, reward], ['DQN', 3]);
  },

  async 'it exports pictures and clips, and the dialog makes a file'() {
    await open('cycles=300&at=200&play=0');
    const options = { width: 320, height: 240, seconds: 0.2 };
    for (const [format, start] of Object.entries({ svg: /<svg/, pdf: /^%PDF/, gif: /^GIF89a/ })) {
      assert.match(String((await exported(tab, format, options)).subarray(0, 200)), start);
    }
    await click('#open-export');
    await until(() => tab.evaluate(() => document.querySelector('dialog img')?.naturalWidth));
    await click('dialog .primary');
    await shows('dialog a[download$=".png"]');
  },

  async 'the browser encodes a video, and can read it'() {
    await open('cycles=300&play=0');
    const found = await tab.evaluate(async () => {
      const video = document.createElement('video');
      const file = await infotrail.export('webm', { width: 320, height: 240, seconds: 1 });
      video.src = URL.createObjectURL(file);
      await new Promise((resolve, reject) => {
        video.onloadedmetadata = resolve;
        video.onerror = () => reject(new Error(video.error.message));
      });
      return [video.videoWidth, video.videoHeight, video.duration];
    });
    assert.deepEqual(found, [320, 240, 1]);
  },

  async 'no part of the Help dialog lies over the next'() {
    await open('play=0');
    await click('#open-help');
    await shows('dialog table');
    const boxes = await tab.evaluate(() => {
      const parts = [...document.querySelector('dialog .body').children];
      return parts.map((part) => part.getBoundingClientRect().toJSON());
    });
    for (const [i, next] of boxes.slice(1).entries()) assert.ok(boxes[i].bottom <= next.top);
  },

  async 'a title that changes direction is drawn whole'() {
    await open(`view=theory&title=${encodeURIComponent('مسار التعلم (UCB) في 300 خطوة')}`);
    const { data, width } = PNG.sync.read(await exported(tab, 'png'));
    const middleOfTitle = data.subarray(4 * width * 28, 4 * width * 29);
    const lastInk = middleOfTitle.findLastIndex((level) => level < 128) / 4;
    assert.ok(lastInk > 0.96 * width, `the title ends at ${lastInk}`);
  },

  async "the element obeys its host's page"() {
    await openHost(`<script src="${site.address}info-trail.js"></script>` +
      '<info-trail spec="seed=3&play=0" height="640"></info-trail>');
    const seed = await tab.evaluate(async () => {
      const element = document.querySelector('info-trail');
      await element.ready;
      await element.seek(77);
      return new URLSearchParams(await element.set('seed=4')).get('seed');
    });
    assert.equal(seed, '4');
    await enterShell(() => document.querySelector('info-trail').shadowRoot.querySelector('iframe'));
    assert.equal(await cycle(), 77);
    await matchesExport();
  },

  async 'after a click, a frame on another site is drawn as often as its controls are'() {
    await openHost(`<iframe src="${site.address}#play=0" width="600" height="400"></iframe>`);
    await enterShell(() => document.querySelector('iframe'));
    await click('#step');
    await until(async () => (await cycle()) === 1);
    const missed = await tab.evaluate(async () => {
      const stage = document.querySelector('.drawn').contentWindow;
      let misses = 0;
      for (let frame = 0; frame < 30; frame++) {
        let isDrawn = false;
        stage.requestAnimationFrame(() => {
          isDrawn = true;
        });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        if (!isDrawn) misses++;
      }
      return misses;
    });
    assert.equal(missed, 0);
  },
};

/**
 * @param {string} name
 * @param {Launch} launch
 */
export function runSuite(name, launch) {
  describe(name, () => {
    before(async () => {
      site = await serve();
      host = await listen((_, response) => {
        response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'no-store' });
        response.end(hostPage);
      });
      desktop = await startDesktop();
      tab = await launch(desktop);
      console.log(tab.version);
    });
    // A link that differs from the last only after its # would not load the page again.
    beforeEach(() => tab.visit('about:blank'));
    after(async () => {
      site?.stop();
      host?.stop();
      try {
        await tab?.close();
      } finally {
        await desktop?.stop();
      }
    });
    for (const [title, run] of Object.entries(TESTS)) test(title, run);
  });
}
