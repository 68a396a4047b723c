// The picture in words and numbers, for screen readers.
import { byId, h } from './dom.js';
import { latestOnly } from './tasks.js';
import { call } from './engine.js';
import { settled, watch } from './store.js';

/** How long the scene must rest before it is described again, in milliseconds. */
const REST = 400;

/** A paragraph and a table that describe the present picture. */
export async function description() {
  /** @type {{text: string, head: string[], rows: string[][]}} */
  const { text, head, rows } = await call('describe');
  /** @param {string} cell @param {string} scope */
  const heading = (cell, scope) => (cell ? h('th', { scope }, cell) : h('td'));
  const table = h('table', {},
    h('thead', {}, h('tr', {}, ...head.map((cell) => heading(cell, 'col')))),
    h('tbody', {}, ...rows.map(([first, ...rest]) => h('tr', {}, heading(first, 'row'), ...rest.map((cell) => h('td', {}, cell))))));
  return [h('p', {}, text), ...(rows.length ? [table] : [])];
}

const refresh = latestOnly(() => description().then((parts) => byId('description').replaceChildren(...parts), () => {}));
let timer = 0;

/** Rewrites the description without waiting for the scene to rest. */
export function describeNow() {
  clearTimeout(timer);
  return refresh(null);
}

/** It is rewritten when the scene rests, never as it plays, and it is not a live region. */
export function keepDescription() {
  watch((s) => [s.timeline?.playing ? settled(s) : s.spec, s.data, s.progress === null], () => {
    clearTimeout(timer);
    timer = setTimeout(describeNow, REST);
  });
}
