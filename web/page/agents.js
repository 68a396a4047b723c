// The editor of the list of agents: a row for each, with its kind and parameters.
import { button, h, optionsOf, refill } from './dom.js';
import { act } from './engine.js';

/** @type {import('./controls.js').Maker} */
export function agentsControl(key, id, apply) {
  const list = h('div', { className: 'agents' });
  /** Each agent's kind and parameters. @type {string[][]} */
  let agents = [];

  // Semicolons part the agents, so that the engine reads any comma in their parameters as it was typed.
  const spelled = () => agents.map((agent) => `${agent.filter(Boolean).join(':')};`).join('');
  const change = () => {
    draw();
    void apply(spelled());
  };

  const add = h('select', { id, 'aria-label': 'Add an agent' }, h('option', { value: '' }, 'Add an agent…'), ...optionsOf(key.options));
  const addChosen = () => {
    if (!add.value) return;
    agents.push([add.value, '']);
    add.value = '';
    change();
  };
  // Arrow keys change a closed menu at each press, so the keyboard confirms with Enter.
  let browsing = false;
  add.onpointerdown = () => (browsing = false);
  add.onkeydown = ({ key: pressed }) => {
    browsing = pressed.startsWith('Arrow');
    if (pressed === 'Enter') addChosen();
  };
  add.onchange = () => browsing || addChosen();

  /** @param {string[]} agent @param {number} i */
  function row([kind, parameters], i) {
    const name = `Agent ${i + 1}`;
    const menu = h('select', { id: `${id}-${i}`, 'aria-label': name }, ...optionsOf(key.options));
    menu.value = kind;
    menu.onchange = () => {
      agents[i] = [menu.value, ''];
      change();
    };
    const field = h('input', { id: `${id}-${i}-with`, type: 'text', value: parameters, placeholder: 'parameters', 'aria-label': `${name}'s parameters` });
    field.onchange = () => {
      agents[i][1] = field.value.trim();
      void apply(spelled());
    };
    const remove = button('×', async () => {
      await act('removeAgent', { index: i });
      add.focus();
    }, { className: 'close', 'aria-label': `Remove ${name.toLowerCase()}`, disabled: agents.length === 1 });
    return h('div', { className: 'agent' }, menu, field, remove, h('small', {}, key.options.find((o) => o.value === kind)?.help ?? ''));
  }

  const draw = () => refill(list, () => agents.map(row));

  return {
    element: h('div', { role: 'group', 'aria-label': key.label }, list, add),
    show(value) {
      const before = agents;
      agents = value.split(',').map((item) => [item.split(':')[0], item.split(':').slice(1).join(':')]);
      const sameKinds = agents.length === before.length && agents.every(([kind], i) => kind === before[i][0]);
      if (!sameKinds) return draw();
      // Rows that stay in place keep a click, or typing, that is under way.
      list.querySelectorAll('input').forEach((field, i) => {
        if (field.value.trim() === before[i][1]) field.value = agents[i][1];
      });
    },
  };
}
