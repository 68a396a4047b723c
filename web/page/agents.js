// The editor of the list of agents: a row for each, with its kind and parameters.
import { button, h, optionsOf, refill } from './dom.js';

/** @type {import('./controls.js').Maker} */
export function agentsControl(key, id, apply) {
  const list = h('div', { className: 'agents' });
  /** Each agent's kind and parameters. @type {string[][]} */
  let agents = [];
  let shown = '';

  const spelled = () => agents.map((agent) => agent.filter(Boolean).join(':')).join(',');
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
      // A comma parts agents in the list, so here it can only be a decimal comma.
      agents[i][1] = field.value.trim().replaceAll(',', '.');
      void apply((shown = spelled()));
    };
    const remove = button('×', () => {
      agents.splice(i, 1);
      change();
      add.focus();
    }, { className: 'close', 'aria-label': `Remove ${name.toLowerCase()}`, disabled: agents.length === 1 });
    return h('div', { className: 'agent' }, menu, field, remove, h('small', {}, key.options.find((o) => o.value === kind)?.help ?? ''));
  }

  function draw() {
    shown = spelled();
    refill(list, () => agents.map(row));
  }

  return {
    element: h('div', { role: 'group', 'aria-label': key.label }, list, add),
    show(value) {
      if (value === shown) return;
      agents = value.split(',').map((item) => [item.split(':')[0], item.split(':').slice(1).join(':')]);
      draw();
    },
  };
}
