// A menu that does something with each choice, and then shows its prompt again.
import { h } from './dom.js';

/**
 * @param {string} label Also its first option, after which the caller adds the others.
 * @param {(value: string) => void} act
 */
export function actionMenu(label, act) {
  const menu = h('select', { 'aria-label': label }, h('option', { value: '' }, `${label}…`));
  const actOnChoice = () => {
    const { value } = menu;
    menu.value = '';
    if (value) act(value);
  };

  // Arrow keys change a closed menu at each press, so the keyboard confirms with Enter.
  let isBrowsing = false;
  menu.onpointerdown = () => {
    isBrowsing = false;
  };
  menu.onkeydown = (event) => {
    isBrowsing = event.key.startsWith('Arrow');
    if (event.key !== 'Enter' || !menu.value) return;
    event.preventDefault(); // The action may move the focus to a field, which must not get the key.
    actOnChoice();
  };
  menu.onchange = () => {
    if (!isBrowsing) actOnChoice();
  };
  return menu;
}
