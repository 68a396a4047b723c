// The dialog that asks which column of a file is which.
import { actionRow, labelled, openDialog, problemText, scrollBox, submitter } from './dialog.js';
import { button, h, optionsOf } from './dom.js';
import { rules } from './store.js';

/**
 * One of the engine's causes, as a sentence.
 * @param {string} cause
 */
const sentence = (cause) => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;

/**
 * The file's first rows.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
function previewTable(headings, rows) {
  const head = h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, heading)));
  const body = rows.map((row) => h('tr', {}, ...headings.map((_, i) => h('td', {}, row[i] ?? ''))));
  return scrollBox('The first rows', h('table', {}, h('thead', {}, head), h('tbody', {}, ...body)));
}

/**
 * The first rows, and a menu for each role of a reading.
 * @param {Question['reading']} reading
 * @returns {{elements: HTMLElement[], chosen(): Columns}}
 */
function columnsForm({ headings, preview, roles, columns }) {
  const labels = headings.map((heading, i) => heading || `Column ${i + 1}`);
  const options = labels.map((label, i) => ({ value: String(i + 1), label }));
  const menus = roles.map(({ name, none }) => {
    const choices = optionsOf([{ value: rules.noColumn, label: none }, ...options]);
    return h('select', { name, value: columns[name] || rules.noColumn }, ...choices);
  });
  const fields = menus.map((menu, i) => labelled(roles[i].label, menu));

  /** @param {string} name */
  const choiceFor = (name) => menus.find((menu) => menu.name === name)?.value;

  /** @param {Role} role */
  function applies({ onlyIf }) {
    if (!onlyIf) return true;
    const hasColumn = choiceFor(onlyIf.role) !== rules.noColumn;
    return hasColumn === onlyIf.hasColumn;
  }
  function showApplicable() {
    for (const [i, role] of roles.entries()) fields[i].hidden = !applies(role);
  }
  for (const menu of menus) menu.onchange = showApplicable;
  showApplicable();

  return {
    elements: [previewTable(labels, preview), h('div', { className: 'pair' }, ...fields)],
    chosen() {
      const applicable = menus.filter((_, i) => applies(roles[i]));
      return Object.fromEntries(applicable.map((menu) => [menu.name, menu.value]));
    },
  };
}

/**
 * @param {string} fileName
 * @param {Question} asked
 * @param {(columns: Columns) => Promise<Question | undefined>} read Reads the file by a choice of
 *   columns, or gives a further question.
 */
export function show(fileName, { question, reading }, read) {
  let form = columnsForm(reading);
  const request = 'Say which column is which. The others are left out.';
  const intro = h('p', {}, question ? sentence(question) : request);
  const body = h('div', { className: 'choices' }, ...form.elements);
  const problem = problemText();

  const submit = submitter(problem, async () => {
    const chosen = form.chosen();
    const next = await read(chosen);
    if (!next?.question) return;
    // The user's own choices stay, and the next question may add roles.
    form = columnsForm({ ...next.reading, columns: { ...next.reading.columns, ...chosen } });
    body.replaceChildren(...form.elements);
    intro.hidden = true;
    throw new Error(sentence(next.question));
  });
  const importButton = button('Import', submit, { className: 'primary' });
  const actions = actionRow(importButton, button('Cancel', () => dialog.close()));
  const dialog = openDialog(`Columns of ${fileName}`, 'columns', intro, body, problem, actions);
  importButton.focus();
}
