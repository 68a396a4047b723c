// The choices of the Embed dialog: what readers see.
import { control } from './controls.js';
import { labelled, readWholeNumber } from './dialog.js';
import { h, optionsOf } from './dom.js';
import { call } from './engine.js';
import { specOf, withKeys } from './link.js';
import { DEFAULT_HEIGHT } from './snippets.js';
import { rules, state } from './store.js';

const KINDS = [
  { value: 'iframe', label: 'A frame, for course systems' },
  { value: 'element', label: '<info-trail>, for your own pages' },
  { value: 'srcdoc', label: 'A frame that needs no site' },
  { value: 'still', label: 'A still image with a link' },
];

/** The controls that an embed starts with, unless the page itself shows only some. */
const USUAL_CONTROLS = 'caption,play';

/** The heights that an embed may have, in CSS pixels. */
const HEIGHT_RANGE = { min: 200, max: 2000 };

/** The kinds that load from the site, and so have time to show a still. */
const LOADING_KINDS = ['iframe', 'element'];

let lastKind = KINDS[0].value;
let lastCarriesStill = true;

/** The key that names the parts of the page, with the value that an embed starts with. */
function controlsKey() {
  const showsAll = state.controls.length === rules.controls.options.length;
  const value = showsAll ? USUAL_CONTROLS : state.controls.join() || 'none';
  return { ...rules.controls, value };
}

/**
 * A control that changes a key for the embed alone.
 * @param {Key} key
 * @param {Record<string, string>} chosen Gets the key's new value.
 */
function keyField(key, chosen) {
  const { element, show } = control(key, `embed-${key.name}`, (value) => {
    chosen[key.name] = value;
  });
  show(key.value);
  if (key.type !== 'set') return labelled(key.label, element);
  return h('div', { className: 'labelled' }, h('span', {}, key.label), element);
}

/**
 * The fields that say where a run starts, and whether it plays.
 * @param {NonNullable<State['timeline']>} timeline
 * @param {boolean} wasPlaying
 */
function playbackFields({ cycle, cycles }, wasPlaying) {
  const start = h('input', {
    name: 'start cycle', type: 'number', min: 0, max: cycles, required: true,
  });
  const autoplay = h('input', { type: 'checkbox', checked: wasPlaying });
  let isStartChosen = false;
  start.oninput = () => {
    isStartChosen = true;
  };

  return {
    element: h('div', { className: 'pair' },
      labelled('Start at cycle', start),
      h('label', { className: 'tick' }, autoplay, 'Autoplay')),

    /**
     * A run that was playing is embedded from its start, and so is one that has ended and is to
     * play. A still is of the moment on screen.
     * @param {boolean} isStill
     */
    suggestStart(isStill) {
      if (isStartChosen) return;
      const replays = autoplay.checked && cycle === cycles;
      start.valueAsNumber = !isStill && (wasPlaying || replays) ? 0 : cycle;
    },

    /** @param {boolean} isStill */
    readKeys(isStill) {
      const at = readWholeNumber(start);
      if (autoplay.checked && !isStill && at === cycles) {
        throw new Error(
          'Autoplay has nothing to play from the last cycle. Start at an earlier one.');
      }
      return { [rules.keyNames.cycle]: at, [rules.keyNames.play]: Number(autoplay.checked) };
    },
  };
}

/**
 * @param {boolean} wasPlaying
 * @param {() => void} changed
 */
export async function embedForm(wasPlaying, changed) {
  /** @type {Key[]} */
  const keys = await call('form');
  const { spec, timeline, you, data } = state;
  const controls = controlsKey();
  /** The values that the embed has in place of the scene's. */
  const chosen = { [controls.name]: controls.value };

  /**
   * The field of a key, if this view has that key.
   * @param {string} name
   */
  const fieldsFor = (name) =>
    keys.filter((key) => key.name === name).map((key) => keyField(key, chosen));

  const kind = h('select', { value: lastKind }, ...optionsOf(KINDS));
  const isStill = () => kind.value === 'still';
  const height = h('input', { name: 'height', type: 'number', ...HEIGHT_RANGE });
  const playback = timeline && !you ? playbackFields(timeline, wasPlaying) : undefined;
  const element = h('div', { className: 'choices' },
    labelled('Embed as', kind),
    ...fieldsFor(rules.keyNames.panels),
    keyField(controls, chosen),
    h('div', { className: 'pair' },
      ...fieldsFor(rules.keyNames.theme),
      labelled('Height in pixels', height)));
  if (playback) element.append(playback.element);
  const carry = h('input', { type: 'checkbox', checked: lastCarriesStill });
  const carryField = h('label', { className: 'tick' }, carry, 'Show a still while it loads');
  element.append(carryField);

  function updateSuggestions() {
    lastKind = kind.value;
    lastCarriesStill = carry.checked;
    // A still of imported data would publish what the embed leaves behind.
    carryField.hidden = !LOADING_KINDS.includes(kind.value) || Boolean(data);
    height.placeholder = isStill() ? String(DEFAULT_HEIGHT) : 'Auto';
    playback?.suggestStart(isStill());
  }
  updateSuggestions();
  element.onchange = () => {
    updateSuggestions();
    changed();
  };

  return {
    element,
    isStill,
    /** Gives the choices, or throws an error that is fit to show. */
    read() {
      const values = { ...chosen, ...playback?.readKeys(isStill()) };
      return {
        kind: kind.value,
        height: readWholeNumber(height),
        spec: withKeys(spec, values),
        /** The keys in which the embed differs from the scene. */
        changes: Object.entries(values).map(([name, value]) => specOf(name, value)).join('&'),
        controls: chosen[controls.name].split(','),
        carriesStill: carry.checked && !carryField.hidden,
      };
    },
  };
}
