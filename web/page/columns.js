// The dialog that asks which column of a file is which.
import { labelled, openDialog, submitter } from './dialog.js';
import { button, h, optionsOf } from './dom.js';

/** Each role that a column can have: its name, and the words for no column. @type {Record<string, string[]>} */
const ROLES = {
  reward: ['Reward', 'Choose…'],
  agent: ['Agent', 'None: one agent'],
  run: ['Run', 'None: one run each'],
  cycle: ['Cycle', 'None: rows in order'],
  names: ['Names of the rows', 'None: all are utilities'],
};

/** The file's first rows. @param {string[]} headings @param {string[][]} rows */
const preview = (headings, rows) => h('div', { className: 'numbers', role: 'group', 'aria-label': 'The first rows', tabIndex: 0 },
  h('table', {},
    h('thead', {}, h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, heading)))),
    h('tbody', {}, ...rows.map((row) => h('tr', {}, ...headings.map((_, i) => h('td', {}, row[i] ?? '')))))));

/**
 * @param {string} name The file's.
 * @param {Question} asked
 * @param {(columns: Columns) => Promise<Question | undefined>} read Gives a question if the choice does not settle it.
 */
export function show(name, { question, reading }, read) {
  const headings = reading.headings.map((heading, i) => heading || `Column ${i + 1}`);
  const options = headings.map((label, i) => ({ value: String(i + 1), label }));
  const roles = Object.keys(ROLES).filter((role) => role in reading.columns);
  const menus = roles.map((role) => {
    const none = { value: role === 'reward' ? '' : 'none', label: ROLES[role][1] };
    const value = options.some((option) => option.value === reading.columns[role]) ? reading.columns[role] : none.value;
    return h('select', { name: role, value }, ...optionsOf([none, ...options]));
  });

  const problem = h('p', { className: 'problem', role: 'alert' });
  const submit = submitter(problem, async () => {
    const again = await read(Object.fromEntries(menus.map((menu) => [menu.name, menu.value])));
    if (again) throw new Error(sentence(again.question));
  });
  const confirm = button('Import', submit, { className: 'primary' });
  const dialog = openDialog(`Columns of ${name}`, 'columns',
    h('p', {}, question ? sentence(question) : 'Say which column is which. The others are left out.'),
    preview(headings, reading.preview),
    h('div', { className: 'pair' }, ...roles.map((role, i) => labelled(ROLES[role][0], menus[i]))),
    problem,
    h('div', { className: 'actions' }, confirm, button('Cancel', () => dialog.close())));
  confirm.focus();
}

/** One of the engine's causes, as a sentence. @param {string} [cause] */
const sentence = (cause = '') => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
