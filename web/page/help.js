// The help dialog: the caption, the keys, the picture in words and numbers, and the glossary.
import { description } from './describe.js';
import { openDialog, scrollBox } from './dialog.js';
import { h } from './dom.js';
import { call } from './engine.js';
import { state } from './store.js';

/** Each key and what it does. See keys.js, moves.js, handles.js, undo.js and code-editor.js. */
const KEYS = [
  ['Space', 'Play or pause'],
  ['← →', 'One cycle back or on; 100 with Shift'],
  ['Home, End', 'The start or the end of the run'],
  ['N', 'A new run'],
  ['← ↓ →', 'When you are the agent: left, stay, right'],
  ['1 to 9, 0', 'In a game of Bandit: pull that machine. With over ten, type it and press Enter'],
  ['Tab', 'The next control, or the next thing in the picture'],
  ['Arrows', 'Drag the focused point (ten steps with Shift), or go to the next cell or mark'],
  ['Enter', 'Edit or press the focused thing'],
  ['Ctrl or ⌘ Z', 'Undo; with Shift, redo'],
  ['Ctrl or ⌘ Enter', 'In the editor of your own learner: run the code'],
  ['F', 'Present, full screen'],
  ['?', 'This help'],
  ['Esc', 'Close a dialog, the settings or the editor, or stop presenting'],
];

/** @param {string[]} entry */
const keyRow = ([key, effect]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, effect)];

/** @param {Entry[]} entries */
function termList(entries) {
  const rows = entries.flatMap(({ term, meaning }) => [h('dt', {}, term), h('dd', {}, meaning)]);
  return h('dl', { className: 'terms' }, ...rows);
}

export async function show() {
  /** @type {{information: Entry[], terms: Entry[]}} */
  const glossary = await call('glossary');
  openDialog('Help and keys', 'help',
    h('p', {}, state.caption),
    h('h3', {}, 'Keys'),
    h('p', { className: 'muted' }, 'Click the picture, or reach it with Tab, and then:'),
    h('dl', {}, ...KEYS.flatMap(keyRow)),
    h('h3', {}, 'The picture in words and numbers'),
    scrollBox('Description', ...await description()),
    h('h3', {}, 'Three uses of “information”'),
    termList(glossary.information),
    h('h3', {}, 'Glossary'),
    termList(glossary.terms),
    h('h3', {}, 'Sources'),
    h('p', {},
      'The theory is Roman V. Belavkin’s, from ',
      h('cite', {}, 'The Duality of Utility and Information in Optimally Learning Systems'),
      ' and ',
      h('cite', {}, 'Information Trajectory of Optimal Learning'),
      '.'));
}
