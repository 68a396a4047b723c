// Users' text in any script: on screen and in exports, beside Chromium's own setting of it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { COMMAND, inRepository, launch } from './browser.js';
import {
  api, command, drawn, exported, newPage, open, picture, says, scratch, settle, site, until,
} from './harness.js';
import { MUCH_TEXT } from './worst.js';

const TITLES = [
  'Quỹ đạo học tối ưu',
  'Quỹ đạo học tối ưu'.normalize('NFD'),
  'Оптимальное обучение',
  '最优学习的轨迹：第 3 周',
  'مسار التعلم (UCB) في 300 خطوة!',
  'מסלול הלמידה (ניסוי 3) עם UCB.',
  'इष्टतम शिक्षण का प्रक्षेपवक्र',
  'เส้นทางการเรียนรู้ที่ดีที่สุด',
];
/** Unicode leaves this code point unused, so no font has it. */
const UNUSED = '\u0379';
/** The size of a title in a picture of 1280 pixels, and the height of the strip that holds it. */
const [TITLE_SIZE, STRIP] = [22, 44];
const TYPEFACE = readFileSync(inRepository('assets/fonts/inter-semibold.ttf')).toString('base64');

/** @param {string} title */
const specOf = (title) => `view=theory&title=${encodeURIComponent(title)}`;

/**
 * Opens a page that compares the titles of pictures with HTML text. Its function returns the
 * correlation of their ink, which is 1 for the same look.
 */
async function newJudge(t) {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: STRIP } });
  await page.setContent(`<style>
    @font-face { font-family: Own; font-weight: 600; src: url(data:font/ttf;base64,${TYPEFACE}); }
    p { margin: 4px 24px; font: 600 ${TITLE_SIZE}px Own; text-rendering: geometricPrecision; }
    </style><p dir="auto">A</p>`);
  await page.evaluate(() => document.fonts.ready);
  const references = new Map();
  const addressOf = (file, type) => `data:image/${type};base64,${file.toString('base64')}`;
  return async (title, file, { type = 'png', family = 'sans-serif' } = {}) => {
    const key = family + title;
    if (!references.has(key)) {
      await page.locator('p').evaluate((p, [textContent, fontFamily]) => {
        Object.assign(p, { textContent });
        Object.assign(p.style, { fontFamily });
      }, [title, `Own, ${family}`]);
      references.set(key, addressOf(await page.screenshot(), 'png'));
    }
    return page.evaluate(correlateInk, [references.get(key), addressOf(file, type), STRIP]);
  };
}

/** Runs in the browser. It crops the top of each image to its ink, and shrinks that to a grid. */
async function correlateInk([first, second, strip]) {
  const [columns, rows, dark] = [120, 8, 160];
  const contextOf = (width, height) => new OffscreenCanvas(width, height).getContext('2d');
  async function inkOf(address) {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const top = contextOf(image.width, strip);
    top.drawImage(image, 0, 0);
    const { data } = top.getImageData(0, 0, image.width, strip);
    const [xs, ys] = [[], []];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i + 1] < dark) {
        xs.push(i % image.width);
        ys.push(Math.floor(i / image.width));
      }
    }
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) + 1 - x, Math.max(...ys) + 1 - y];
    const grid = contextOf(columns, rows);
    grid.imageSmoothingQuality = 'high';
    grid.drawImage(top.canvas, x, y, width, height, 0, 0, columns, rows);
    const greens = [...grid.getImageData(0, 0, columns, rows).data].filter((_, i) => i % 4 === 1);
    const mean = greens.reduce((sum, green) => sum + green) / greens.length;
    return greens.map((green) => green - mean);
  }
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const [a, b] = [await inkOf(first), await inkOf(second)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** Pictures of one text correlate by more than this, and those of different texts by less. */
const ALIKE = 0.7;

test('titles look as Chromium sets them, on screen and in the page’s exports', async (t) => {
  const compare = await newJudge(t);
  const page = await open(t, 'view=theory');
  for (const title of TITLES) {
    await api(page, 'open', specOf(title));
    await settle(page);
    const screen = await picture(page);
    const likeness = {
      screen: await compare(title, screen),
      png: await compare(title, await exported(page, 'png')),
      svg: await compare(title, await exported(page, 'svg'), { type: 'svg+xml' }),
    };
    for (const [where, value] of Object.entries(likeness)) {
      assert.ok(value > ALIKE, `${title}, ${where}: ${value}`);
    }
    const backwards = [...title].reverse().join('');
    assert.ok((await compare(backwards, screen)) < ALIKE, `${title} reads backwards`);
  }
});

test('titles look the same without WebGL', async (t) => {
  const compare = await newJudge(t);
  const browser = await launch('--disable-3d-apis');
  t.after(() => browser.close());
  const page = await browser.newPage();
  const title = 'Quỹ đạo 学习 التعلم למידה शिक्षण การเรียนรู้ обучение';
  await page.goto(`${site}#${specOf(title)}`);
  await drawn(page);
  const likeness = await compare(title, await picture(page));
  assert.ok(likeness > ALIKE, String(likeness));
});

test('much new text reaches a paused screen over some frames', async (t) => {
  const link = MUCH_TEXT['100 different emoji'];
  const prepared = await open(t, link);
  await exported(prepared, 'svg'); // This shapes all the text at once.
  await api(prepared, 'open', 'view=theory');
  await api(prepared, 'open', link);
  await settle(prepared);
  const whole = await picture(prepared);
  const page = await open(t, link);
  await until(async () => whole.equals(await picture(page)));
});

test('the command sets titles as Chromium does', async (t) => {
  const compare = await newJudge(t);
  const file = join(scratch, 'title.png');
  for (const title of TITLES) {
    command('figure', specOf(title), '-o', file);
    // Where several fonts have a script, the command may take another than Chromium does.
    const likeness = Math.max(
      await compare(title, readFileSync(file)),
      await compare(title, readFileSync(file), { family: 'DejaVu Sans' }),
    );
    assert.ok(likeness > ALIKE, `${title}: ${likeness}`);
  }
});

test('the page names letters that no font has, and exports no picture of them', async (t) => {
  const page = await open(t, `cycles=20&play=0&names=${encodeURIComponent(`学${UNUSED}`)}`);
  assert.match(await says(page, /cannot be drawn/), /has U\+0379;/);
  for (const format of ['png', 'svg', 'pdf', 'gif', 'webm']) {
    await assert.rejects(exported(page, format), /no font on this device has U\+0379;/, format);
  }
  assert.match((await exported(page, 'csv')).toString(), /学/);
});

test('a browser that gives false pixels is told which letters it cannot show', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width);
  });
  await page.goto(`${site}#${specOf('学')}`);
  assert.match(await says(page, /cannot be drawn/), /学/);
});

test('the command names letters that no font has, and writes nothing', () => {
  for (const args of [['figure', '-o', 'no.pdf'], ['figure', '-o', 'no.gif'], ['site', 'no']]) {
    const run = spawnSync(COMMAND, [...args, specOf(`学${UNUSED}`)], { cwd: scratch });
    assert.match(run.stderr.toString(), /no font on this device has U\+0379;/);
    assert.equal(run.status, 1);
    assert.ok(!existsSync(join(scratch, args.at(-1))));
  }
});

test('the command looks for fonts only when it must, and needs no home', () => {
  const home = join(scratch, 'home');
  const draw = (title, env) =>
    spawnSync(COMMAND, ['figure', specOf(title), '-o', join(scratch, 'fonts.svg')], { env }).status;
  assert.equal(draw(TITLES.slice(0, 3).join(' '), { HOME: home }), 0);
  assert.ok(!existsSync(home));
  assert.equal(draw('学', { HOME: home }), 0);
  assert.ok(existsSync(home));
  assert.equal(draw('学', {}), 0);
});
