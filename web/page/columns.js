// The dialog that asks which column of a file is which.
import { labelled, openDialog, submitter } from './dialog.js';
import { button, h, optionsOf } from './dom.js';

/** The roles that a column can have. Without a reward the file is a table of utilities, which has other ones. */
const ROLES = [
  { name: 'reward', label: 'Reward', none: 'None: a table of utilities' },
  { name: 'agent', label: 'Agent', none: 'None: one agent' },
  { name: 'run', label: 'Run', none: 'None: one run each' },
  { name: 'cycle', label: 'Cycle', none: 'None: rows in order' },
  { name: 'names', label: 'Names of the rows', none: 'None: all are utilities' },
];

/** One of the engine's causes, as a sentence. @param {string} cause */
const sentence = (cause) => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;

/** The file's first rows. @param {string[]} headings @param {string[][]} rows */
const preview = (headings, rows) => h('div', { className: 'numbers', role: 'group', 'aria-label': 'The first rows', tabIndex: 0 },
  h('table', {},
    h('thead', {}, h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, heading)))),
    h('tbody', {}, ...rows.map((row) => h('tr', {}, ...headings.map((_, i) => h('td', {}, row[i] ?? '')))))));

/**
 * The first rows, and a menu for each role of a reading.
 * @param {Question['reading']} reading
 * @returns {{elements: HTMLElement[], chosen(): Columns}}
 */
function choices({ headings, preview: rows, columns }) {
  const labels = headings.map((heading, i) => heading || `Column ${i + 1}`);
  const options = labels.map((label, i) => ({ value: String(i + 1), label }));
  const roles = ROLES.filter(({ name }) => name in columns);
  const menus = roles.map(({ name, none }) =>
    h('select', { name, value: columns[name] || 'none' }, ...optionsOf([{ value: 'none', label: none }, ...options])));
  const fields = menus.map((menu, i) => labelled(roles[i].label, menu));

  const [reward] = menus;
  /** @param {HTMLSelectElement} menu */
  const applies = (menu) => menu === reward || (menu.name === 'names') === (reward.value === 'none');
  const arrange = () => menus.forEach((menu, i) => (fields[i].hidden = !applies(menu)));
  reward.onchange = arrange;
  arrange();

  return {
    elements: [preview(labels, rows), h('div', { className: 'pair' }, ...fields)],
    chosen: () => Object.fromEntries(menus.filter(applies).map((menu) => [menu.name, menu.value])),
  };
}

/**
 * @param {string} name The file's.
 * @param {Question} asked
 * @param {(columns: Columns) => Promise<Question | undefined>} read Gives a question if the choice does not settle it.
 */
export function show(name, { question, reading }, read) {
  let form = choices(reading);
  const intro = h('p', {}, question ? sentence(question) : 'Say which column is which. The others are left out.');
  const body = h('div', { className: 'choices' }, ...form.elements);
  const problem = h('p', { className: 'problem', role: 'alert' });

  const submit = submitter(problem, async () => {
    const chosen = form.chosen();
    const next = await read(chosen);
    if (!next?.question) return;
    // The user's own choices stay, and the next question may add roles.
    form = choices({ ...next.reading, columns: { ...next.reading.columns, ...chosen } });
    body.replaceChildren(...form.elements);
    intro.hidden = true;
    throw new Error(sentence(next.question));
  });
  const confirm = button('Import', submit, { className: 'primary' });
  const dialog = openDialog(`Columns of ${name}`, 'columns', intro, body, problem,
    h('div', { className: 'actions' }, confirm, button('Cancel', () => dialog.close())));
  confirm.focus();
}
