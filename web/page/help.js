// The help dialog: the caption, the keys, and the picture in words and numbers.
import { description } from './describe.js';
import { openDialog } from './dialog.js';
import { h } from './dom.js';
import { KEYS } from './keys.js';
import { state } from './store.js';

export async function show() {
  openDialog('Help and keys', 'help',
    h('p', {}, state.caption),
    h('h3', {}, 'Keys'),
    h('p', { className: 'muted' }, 'Click the picture, or reach it with Tab, and then:'),
    h('dl', {}, ...KEYS.flatMap(([key, effect]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, effect)])),
    h('h3', {}, 'The picture in words and numbers'),
    h('div', { className: 'numbers', role: 'group', 'aria-label': 'Description', tabIndex: 0 }, ...(await description())),
    h('h3', {}, 'Sources'),
    h('p', {}, 'The theory is Roman V. Belavkin’s, from ', h('cite', {}, 'The Duality of Utility and Information in Optimally Learning Systems'),
      ' and ', h('cite', {}, 'Information Trajectory of Optimal Learning'), '.'));
}
