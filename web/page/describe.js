// The picture in words and numbers, for screen readers.
import { byId, h } from './dom.js';
import { call } from './engine.js';
import { watch, withoutClock } from './store.js';
import { latestOnly } from './tasks.js';

/** How long the scene must stay the same before it is described again, in milliseconds. */
const DELAY = 400;

let timer = 0;

/**
 * @param {string} text
 * @param {'col' | 'row'} scope
 */
const headingCell = (text, scope) => (text ? h('th', { scope }, text) : h('td'));

/** @param {string[]} cells */
function tableRow([heading, ...numbers]) {
  return h('tr', {}, headingCell(heading, 'row'), ...numbers.map((text) => h('td', {}, text)));
}

/** A paragraph and a table that describe the present picture. */
export async function description() {
  /** @type {{text: string, head: string[], rows: string[][]}} */
  const { text, head, rows } = await call('describe');
  const paragraph = h('p', {}, text);
  if (!rows.length) return [paragraph];
  const headings = h('tr', {}, ...head.map((heading) => headingCell(heading, 'col')));
  const table = h('table', {}, h('thead', {}, headings), h('tbody', {}, ...rows.map(tableRow)));
  return [paragraph, table];
}

const refresh = latestOnly(async () => {
  try {
    byId('description').replaceChildren(...await description());
  } catch {
    // The engine has stopped, and the page's message says so.
  }
});

/** Rewrites the description without the delay. */
export function describeNow() {
  clearTimeout(timer);
  return refresh(null);
}

/** The description is rewritten when the scene rests, never as it plays. It is no live region. */
export function connectDescription() {
  watch((s) => {
    const spec = s.timeline?.playing ? withoutClock(s.spec) : s.spec;
    return [spec, s.data, s.progress === null];
  }, () => {
    clearTimeout(timer);
    timer = setTimeout(describeNow, DELAY);
  });
}
