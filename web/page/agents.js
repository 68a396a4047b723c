// The editor of the list of agents: a row for each, with its kind and its sliders.
import { button, firstClick, h, optionsOf, refill } from './dom.js';
import { tryCall } from './engine.js';
import { learnerRows } from './learner-rows.js';
import { actionMenu } from './menu.js';
import { parameterControl } from './parameter.js';

/**
 * @typedef {object} Agent
 * @property {string} kind
 * @property {Record<string, string>} values Its parameters, by name. An empty one has its default.
 */

/**
 * Splits the key's value, such as `max,egreedy:epsilon=0.2`, into its agents. The engine writes
 * every parameter with its name.
 * @param {string} value
 * @returns {Agent[]}
 */
function readAgents(value) {
  return value.split(',').map((item) => {
    const [kind, ...pairs] = item.split(':');
    return { kind, values: Object.fromEntries(pairs.map((pair) => pair.split('='))) };
  });
}

/** @param {Agent} agent */
function writeAgent({ kind, values }) {
  const given = Object.entries(values).filter(([, text]) => text);
  return [kind, ...given.map((pair) => pair.join('='))].join(':');
}

/**
 * Each agent ends in a semicolon, so that a decimal comma in a parameter does not split the list.
 * @param {Agent[]} agents
 */
const writeAgents = (agents) => `${agents.map(writeAgent).join(';')};`;

/** @type {import('./controls.js').ControlMaker} */
export function agentsControl(key, id, apply) {
  const list = h('div', { className: 'agents' });
  /** @type {Agent[]} */
  let agents = [];
  /** @type {ReturnType<typeof row>[]} */
  let rows = [];

  const adder = actionMenu('Add an agent', (kind) => setKind(agents.length, kind));
  adder.id = id;
  adder.append(...optionsOf(key.options));

  /**
   * @param {number} index
   * @param {string} kind
   */
  function setKind(index, kind) {
    agents[index] = { kind, values: {} };
    rebuildRows();
    void apply(writeAgents(agents));
  }

  /**
   * @param {Agent} agent
   * @param {number} index
   */
  function row({ kind }, index) {
    const name = `Agent ${index + 1}`;
    const menu = h('select', { id: `${id}-${index}`, value: kind, 'aria-label': name },
      ...optionsOf(key.options));
    menu.onchange = () => setKind(index, menu.value);

    const { help = '', parameters = [] } = key.options.find(({ value }) => value === kind) ?? {};
    const sliders = parameters.map((parameter) =>
      parameterControl(parameter, `${id}-${index}-${parameter.name}`, name, (text) => {
        agents[index].values[parameter.name] = text;
        void apply(writeAgents(agents));
      }));
    const showParameters = () => sliders.forEach((slider, i) => {
      slider.show(agents[index].values[parameters[i].name] ?? '');
    });
    showParameters();

    const remove = async () => {
      await tryCall('removeAgent', { index });
      adder.focus();
    };
    const removeButton = button('×', firstClick(remove), {
      className: 'close',
      'aria-label': `Remove ${name.toLowerCase()}`,
      disabled: agents.length === 1,
    });

    const agentRow = h('div', { className: 'agent' },
      menu, removeButton, h('small', {}, help), ...sliders.map((slider) => slider.element));
    return { element: agentRow, showParameters };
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
    else for (const { showParameters } of rows) showParameters();
  }

  const element = h('div', { role: 'group', 'aria-label': key.label },
    list, learnerRows.list, h('div', { className: 'adders' }, adder, learnerRows.addButton));
  return { element, show };
}
