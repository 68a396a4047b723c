// The user's learners in the settings' list of agents, and the button that adds one.
import { button, firstClick, h, refill } from './dom.js';
import { tryCall } from './engine.js';
import { withEditor } from './learners.js';
import { watch } from './store.js';

const list = h('div');
const addButton = button(
  'Your own learner…', firstClick(() => withEditor((editor) => editor.add())));

/** @param {string} name */
function row(name) {
  const edit = () => withEditor((editor) => editor.edit(name));
  const remove = async () => {
    await tryCall('removeLearner', { name });
    addButton.focus();
  };
  return h('div', { className: 'learner' },
    h('bdi', {}, name),
    button('Edit', firstClick(edit), { 'aria-label': `Edit ${name}` }),
    button('Remove', firstClick(remove), { 'aria-label': `Remove ${name}` }));
}

watch((s) => s.learners.map(({ name }) => name), (names) => refill(list, names.map(row)));
watch((s) => s.takesLearners, (takesLearners) => {
  addButton.hidden = !takesLearners;
});

/** There is one of each, which moves to the newest list of agents. */
export const learnerRows = { list, addButton };
