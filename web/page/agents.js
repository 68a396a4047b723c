// The editor of the list of agents: a row for each, with its kind and parameters.
import { button, firstClick, h, optionsOf, refill } from './dom.js';
import { tryCall } from './engine.js';
import { connectTextField } from './text-field.js';

/** @typedef {{kind: string, parameters: string}} Agent */

/**
 * Splits the key's value into its agents.
 * @param {string} value
 * @returns {Agent[]}
 */
function readAgents(value) {
  return value.split(',').map((item) => {
    const [kind, ...parameters] = item.split(':');
    return { kind, parameters: parameters.join(':') };
  });
}

/**
 * Semicolons end the agents, so that the engine reads a comma in their parameters as it was typed.
 * @param {Agent[]} agents
 */
function writeAgents(agents) {
  const items = agents.map(({ kind, parameters }) => (parameters ? `${kind}:${parameters}` : kind));
  return `${items.join(';')};`;
}

/**
 * The menu that adds an agent.
 * @param {Key} key
 * @param {string} id
 * @param {(kind: string) => void} add
 */
function addMenu(key, id, add) {
  const prompt = h('option', { value: '' }, 'Add an agent…');
  const menu = h('select', { id, 'aria-label': 'Add an agent' }, prompt, ...optionsOf(key.options));
  const addChosen = () => {
    const kind = menu.value;
    menu.value = '';
    if (kind) add(kind);
  };

  // Arrow keys change a closed menu at each press, so the keyboard confirms with Enter.
  let isBrowsing = false;
  menu.onpointerdown = () => {
    isBrowsing = false;
  };
  menu.onkeydown = (event) => {
    isBrowsing = event.key.startsWith('Arrow');
    if (event.key === 'Enter') addChosen();
  };
  menu.onchange = () => {
    if (!isBrowsing) addChosen();
  };
  return menu;
}

/** @type {import('./controls.js').ControlMaker} */
export function agentsControl(key, id, apply) {
  const list = h('div', { className: 'agents' });
  /** @type {Agent[]} */
  let agents = [];
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];

  const adder = addMenu(key, id, (kind) => setKind(agents.length, kind));

  /**
   * @param {number} index
   * @param {string} kind
   */
  function setKind(index, kind) {
    agents[index] = { kind, parameters: '' };
    rebuildRows();
    void apply(writeAgents(agents));
  }

  /**
   * @param {Agent} agent
   * @param {number} index
   */
  function row({ kind, parameters }, index) {
    const name = `Agent ${index + 1}`;
    const menu = h('select', { id: `${id}-${index}`, value: kind, 'aria-label': name },
      ...optionsOf(key.options));
    menu.onchange = () => setKind(index, menu.value);

    const field = h('input', {
      id: `${id}-${index}-with`,
      type: 'text',
      value: parameters,
      placeholder: 'parameters',
      'aria-label': `${name}'s parameters`,
    });
    const showParameters = connectTextField(field, (text) => {
      agents[index].parameters = text.trim();
      void apply(writeAgents(agents));
    });

    const remove = async () => {
      await tryCall('removeAgent', { index });
      adder.focus();
    };
    const removeButton = button('×', firstClick(remove), {
      className: 'close',
      'aria-label': `Remove ${name.toLowerCase()}`,
      disabled: agents.length === 1,
    });

    const help = h('small', {}, key.options.find(({ value }) => value === kind)?.help ?? '');
    const element = h('div', { className: 'agent' }, menu, field, removeButton, help);
    return { element, showParameters };
  }

  function rebuildRows() {
    rows = agents.map(row);
    refill(list, rows.map(({ element }) => element));
  }

  /** @param {string} value */
  function show(value) {
    const kinds = () => agents.map(({ kind }) => kind).join();
    const kindsBefore = kinds();
    agents = readAgents(value);
    // Rows that stay in place keep a click, or typing, that is under way.
    if (kinds() !== kindsBefore) rebuildRows();
    else rows.forEach(({ showParameters }, i) => showParameters(agents[i].parameters));
  }

  return { element: h('div', { role: 'group', 'aria-label': key.label }, list, adder), show };
}
