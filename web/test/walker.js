// A seeded random user of the page, for the walk test and the soak.
import { drop, settle, unfoldSettings } from './browser.js';

/** @typedef {import('playwright-core').Page} Page */

/**
 * What gets typed into any field. Most of it is wrong for most fields, and none makes long work.
 */
const TYPED = [
  '',
  '0',
  '1',
  '2',
  '3',
  '4',
  '7',
  '40',
  '-1',
  '0.5',
  '0,25',
  '1/3',
  '5%',
  ' 0.9 ',
  '1e-9',
  '1e400',
  'inf',
  'NaN',
  'auto',
  'flat',
  'none',
  'p',
  '1,2,3',
  '0,0,0',
  '3,1',
  '1,0;0,1',
  '1,2;3',
  '1.2,0,2',
  '0.3,0.9x2,0,0.5x-1',
  'p,0,p',
  'forget=0.1',
  '<b>&amp;"#%',
  '=1+1',
  'Ünï, 中文',
];
const KEYS = [
  'Space',
  'ArrowLeft',
  'ArrowRight',
  'Shift+ArrowRight',
  'ArrowDown',
  'Home',
  'End',
  'Escape',
];
const WINDOWS = [
  [600, 400],
  [390, 700],
  [820, 520],
  [330, 300],
  [1000, 560],
];
const FILES = [
  'reward\n0\n1\n2\n1\n0\n2\n',
  'agent,reward\na,1\nb,0\na,2\nb,3\n',
  '1,0,3\n0,2,1\n',
  '4\n0\n1\n',
  'not,a\ntable',
];

/**
 * Uniform numbers in [0, 1), by Lehmer's generator.
 * @param {number} seed
 */
function uniforms(seed) {
  const modulus = 2 ** 31 - 1;
  let state = (seed * 1000003) % modulus || 1;
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}

/**
 * Returns a function that does one random thing in the page, and says what it was.
 * @param {Page} page
 * @param {number} seed
 * @returns {() => Promise<string>}
 */
export function walker(page, seed) {
  const random = uniforms(seed);
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(random() * items.length)];
  /** @type {string[]} */
  let notes = [];

  /**
   * One of the elements that a user could reach now, or undefined.
   * @param {string} selector
   */
  async function any(selector) {
    const all = page.locator(selector).and(page.locator(':visible:not(:disabled)'));
    const count = await all.count();
    if (!count) return undefined;
    const element = all.nth(Math.floor(random() * count));
    notes.push(await element.evaluate((e) => e.id || e.ariaLabel || e.name || e.textContent));
    return element;
  }

  /**
   * Presses by the keyboard, which reaches what a sheet or a notice covers.
   * @param {string} selector
   */
  async function press(selector, key = 'Enter') {
    const element = await any(selector);
    await element?.press(key);
    return element;
  }

  /**
   * Gives a value to one of the fields in a part of the page.
   * @param {string} part
   */
  async function fill(part) {
    const field = await any(`${part} :is(input, select, textarea):not([readonly])`);
    if (!field) return;
    const { type, length, min, max } = await field.evaluate((e) => ({
      type: e.type,
      length: e.length,
      min: e.min,
      max: e.max,
    }));
    if (type === 'checkbox') return field.press('Space');
    if (type === 'select-one')
      return notes.push(
        ...(await field.selectOption({ index: Math.floor(random() * (length - 1)) })),
      );
    const value = type === 'range' ? String(+min + random() * (max - min)) : pick(TYPED);
    notes.push(JSON.stringify(value));
    await field.evaluate((e, text) => {
      e.value = text;
      for (const name of ['input', 'change']) e.dispatchEvent(new Event(name, { bubbles: true }));
    }, value);
  }

  /**
   * Opens a dialog, uses it, and closes it.
   * @param {string} opener
   * @param {() => Promise<unknown>} use
   */
  async function inDialog(opener, use) {
    if (!(await press(opener))) return;
    await page.locator('dialog').waitFor();
    await use();
    await settle(page);
    await page.evaluate(() => document.querySelector('dialog')?.close());
    await page.locator('dialog').waitFor({ state: 'detached' });
  }

  /**
   * Opens the settings with every group unfolded, uses them, and closes them.
   * @param {() => Promise<unknown>} use
   */
  async function inSettings(use) {
    await page.locator('#open-settings').press('Enter');
    await page.locator('#settings .field').first().waitFor();
    await settle(page);
    await unfoldSettings(page);
    await use();
    await settle(page);
    await page.locator('#open-settings').press('Enter');
    await page.locator('#settings').waitFor({ state: 'hidden' });
  }

  async function point() {
    const { x, y, width, height } = await page.locator('#stage').boundingBox();
    return [x + random() * width, y + random() * height];
  }

  /**
   * The page reads a file before it calls the engine, but takes its turn at once.
   * @param {string} name
   * @param {string | number[]} content
   */
  const importFile = (name, content) => drop(page, name, content).then(() => settle(page));

  /** @param {string} format */
  const file = (format) =>
    page.evaluate(async (type) => {
      const blob = await infotrail.export(type, { width: 320, height: 220, seconds: 0.2 });
      return type === 'png' ? [...new Uint8Array(await blob.arrayBuffer())] : [];
    }, format);

  /**
   * Each action, and how often it comes.
   * @type {Record<string, [number, () => Promise<unknown>]>}
   */
  const actions = {
    tab: [4, () => press('#views button')],
    bar: [5, () => fill('#bar')],
    transport: [3, () => press('#play, #step-back, #step, #new-run, #moves button')],
    scrub: [2, () => fill('#timeline')],
    key: [2, () => press('#surface', pick(KEYS))],
    settings: [
      6,
      () =>
        inSettings(async () => {
          for (let i = 0; i < 4; i++) await fill('#settings').then(() => settle(page));
        }),
    ],
    // Of the imported file's two buttons, the first opens a dialog, which would block the rest.
    // The button that adds a learner closes the settings.
    reset: [
      1,
      () =>
        inSettings(() =>
          press('#settings :is(.field button:not(.adders *), .imported button + *)'),
        ),
    ],
    theme: [
      1,
      () =>
        inSettings(() =>
          page.locator('#key-theme').selectOption(pick(['light', 'dark', 'projector'])),
        ),
    ],
    you: [
      1,
      async () => {
        await page.evaluate(() => infotrail.open('preset=you'));
        for (let i = 0; i < 3; i++) await press('#moves button');
      },
    ],
    hover: [1, async () => page.mouse.move(...(await point()), { steps: 3 })],
    drag: [
      4,
      async () => {
        const box = await (await any('.handle.drag'))?.boundingBox();
        if (!box) return;
        await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
        await page.mouse.down();
        await page.mouse.move(...(await point()), { steps: 3 });
        await page.mouse.up();
      },
    ],
    nudge: [
      3,
      () =>
        press(
          '.handle:not(.edit)',
          pick(['Enter', 'ArrowLeft', 'Shift+ArrowRight', 'Shift+ArrowUp', 'ArrowDown']),
        ),
    ],
    edit: [
      3,
      () => inDialog('.handle.edit', () => fill('dialog').then(() => press('dialog .primary'))),
    ],
    history: [2, () => press('#history button')],
    lesson: [2, () => press('#open-lesson, #lesson button')],
    dialog: [2, () => inDialog('#open-embed, #open-export, #open-help', () => fill('dialog'))],
    notice: [
      1,
      () => press('#message-close, #message-actions button, #work-cancel, #held button, #resume'),
    ],
    resize: [
      1,
      () => {
        const [width, height] = pick(WINDOWS);
        return page.setViewportSize({ width, height });
      },
    ],
    export: [1, () => file(pick(['svg', 'pdf', 'csv']))],
    reopen: [1, async () => importFile('figure.png', await file('png'))],
    import: [
      1,
      async () => {
        await importFile('<i>data.csv', pick(FILES));
        await press('dialog .primary'); // it may ask about the columns
      },
    ],
  };
  const names = Object.entries(actions).flatMap(([name, [often]]) => Array(often).fill(name));

  return async () => {
    const name = pick(names);
    notes = [name];
    try {
      await actions[name][1]();
      await settle(page);
    } catch (cause) {
      throw new Error(`the walk failed at: ${notes.join(' ')}`, { cause });
    }
    // A drag that misses its handle may end in a click that opens an editor.
    await page.evaluate(() => document.querySelector('dialog')?.close());
    return notes.join(' ');
  };
}
