// The choices of the Embed dialog: what readers see, and where they find it.
import { control } from './controls.js';
import { labelled } from './dialog.js';
import { button, h, optionsOf } from './dom.js';
import { call } from './engine.js';
import { HEIGHT, isPublic, readAddress } from './snippets.js';
import { state, without } from './store.js';

const KINDS = [
  { value: 'iframe', label: 'A frame, for course systems' },
  { value: 'element', label: '<info-trail>, for your own pages' },
  { value: 'still', label: 'A still image with a link' },
];
/** The parts of the page that `controls` names. */
const CONTROLS = [['caption', 'Caption'], ['play', 'Play bar'], ['views', 'View tabs'], ['settings', 'Settings'], ['export', 'Export'], ['embed', 'Embed']]
  .map(([value, label]) => ({ value, label }));
const REMEMBERED = 'infotrail-address';
let lastKind = KINDS[0].value;

/**
 * @param {boolean} wasPlaying
 * @param {() => void} changed
 */
export async function embedForm(wasPlaying, changed) {
  /** @type {Key[]} */
  const keys = await call('form');
  const { spec, timeline, you } = state;
  const controls = state.controls.length === CONTROLS.length ? 'caption,play' : state.controls.join() || 'none';
  keys.push(/** @type {Key} */ ({ name: 'controls', label: 'Controls', type: 'set', value: controls, options: CONTROLS }));
  /** The keys that the embed has in place of the scene's. @type {Record<string, string>} */
  const chosen = { controls };

  /** @param {string} name */
  const field = (name) => keys.filter((key) => key.name === name).map((key) => {
    const input = control(key, `embed-${name}`, async (value) => void (chosen[name] = value));
    input.show(key.value);
    return key.type === 'set' ? h('div', { className: 'labelled' }, h('span', {}, key.label), input.element) : labelled(key.label, input.element);
  });

  const kind = h('select', { value: lastKind }, ...optionsOf(KINDS));
  const height = h('input', { name: 'height', type: 'number', min: 200, max: 2000, placeholder: 'Auto' });
  const autoplay = h('input', { type: 'checkbox', checked: wasPlaying });
  const start = h('input', { name: 'start cycle', type: 'number', min: 0, max: timeline?.cycles, required: true });
  const plays = timeline && !you;

  // A run that was playing is embedded from its start, and so is one that has ended
  // and is to play. A still is of the moment on screen.
  let startChosen = false;
  const arrange = () => {
    lastKind = kind.value;
    height.placeholder = kind.value === 'element' ? 'Auto' : String(HEIGHT);
    const replays = autoplay.checked && timeline?.cycle === timeline?.cycles;
    const fromStart = kind.value !== 'still' && (wasPlaying || replays);
    if (!startChosen) start.value = String(fromStart ? 0 : timeline?.cycle ?? 0);
  };
  arrange();

  const element = h('div', { className: 'choices' },
    labelled('Embed as', kind),
    ...field('panels'),
    ...field('controls'),
    h('div', { className: 'pair' }, ...field('theme'), labelled('Height in pixels', height)),
    h('div', { className: 'pair', hidden: !plays }, labelled('Start at cycle', start), h('label', { className: 'tick' }, autoplay, 'Autoplay')));
  element.onchange = ({ target }) => {
    startChosen ||= target === start;
    arrange();
    changed();
  };

  /** @param {HTMLInputElement} input */
  const read = (input) => {
    if (!input.checkValidity()) throw new Error(`The ${input.name} must be a whole number from ${input.min} to ${Number(input.max).toLocaleString('en')}.`);
    return input.value ? input.valueAsNumber : undefined;
  };

  return {
    element,
    read() {
      if (plays && autoplay.checked && kind.value !== 'still' && read(start) === timeline.cycles) {
        throw new Error('Autoplay has nothing to play from the last cycle. Start at an earlier one.');
      }
      const changes = { ...chosen, ...(plays && { at: read(start), play: Number(autoplay.checked) }) };
      const pairs = Object.entries(changes).map(([name, value]) => `${name}=${value}`);
      return { kind: kind.value, height: read(height), spec: [without(spec, ...Object.keys(changes)), ...pairs].join('&') };
    },
  };
}

/**
 * Asks for the published address, unless this page is at one.
 * @param {() => void} changed
 * @returns {{element: HTMLElement, input: HTMLInputElement, read(): URL | undefined}} `read` gives nothing until there is an answer.
 */
export function addressField(changed) {
  const here = location.href.split('#')[0];
  const input = h('input', { type: 'text', inputMode: 'url', placeholder: 'https://example.org/infotrail/', spellcheck: false, 'aria-describedby': 'embed-why embed-problem' });
  input.oninput = input.onchange = changed;
  const useHere = () => {
    input.value = here;
    changed();
  };
  const element = h('div', { className: 'labelled', hidden: isPublic(location) },
    h('div', { className: 'address' }, labelled('Published address', input), button('Use this one', useHere, { hidden: !here.startsWith('http'), title: here })),
    h('small', { id: 'embed-why' }, 'Students cannot reach this page. Give the address at which you published the site, or its single file.'));

  /** A sandbox, or the user's settings, may forbid storage. @param {() => unknown} use */
  const storing = (use) => {
    try {
      use();
    } catch {
      // The address is then asked for each time.
    }
  };
  storing(() => (input.value = localStorage.getItem(REMEMBERED) ?? ''));

  return {
    element,
    input,
    read() {
      if (element.hidden) return new URL(here);
      input.ariaInvalid = 'true';
      const url = input.value.trim() ? readAddress(input.value) : undefined;
      input.ariaInvalid = null;
      if (!url || isPublic(url)) storing(() => localStorage.setItem(REMEMBERED, url?.href ?? ''));
      return url;
    },
  };
}
