// The choices of the Export dialog: format, part of the picture, and size. The engine reads the
// sizes, so they go to it as they are typed.
import { labelled, readWholeNumber } from './dialog.js';
import { h, optionsOf } from './dom.js';
import { call } from './engine.js';
import { rules } from './store.js';
import { canRecord, VIDEO_FORMATS } from './video.js';

/**
 * The last choices, by their field's name, so that successive exports match.
 * @type {Record<string, string>}
 */
const lastValues = {};
let wasTransparent = false;

/** @param {{name: string, label: string}} choice */
const asOption = ({ name, label }) => ({ value: name, label });

/**
 * @param {string} name
 * @param {Key['options']} options
 */
function menu(name, options) {
  const { value } = options.find((option) => option.value === lastValues[name]) ?? options[0];
  return h('select', { name, value }, ...optionsOf(options));
}

/**
 * @param {string} name
 * @param {string} usual
 */
function textField(name, usual) {
  const value = lastValues[name] ?? usual;
  // With the least size of its own, it takes the width of its column.
  return h('input', { name, value, size: 1, placeholder: 'auto', autocomplete: 'off' });
}

/** @param {HTMLInputElement} field */
const typedIn = (field) => field.value || undefined;

/**
 * Two fields side by side, over a word on their units.
 * @param {string} units
 * @param {HTMLElement[]} fields
 */
const pair = (units, ...fields) => h('div', {},
  h('div', { className: 'pair' }, ...fields), h('small', { className: 'muted' }, units));

/**
 * @param {() => void} changed
 * @returns {Promise<{element: HTMLElement, format(): string, options(): ExportOptions}>}
 */
export async function exportForm(changed) {
  /** @type {Key[]} */
  const keys = await call('form');
  const panels = keys.find((key) => key.name === rules.keyNames.panels)?.options ?? [];
  const { sizes, maxSeconds } = rules.export;
  const formats = [...rules.export.formats, ...(canRecord() ? VIDEO_FORMATS : [])];

  const format = menu('format', formats.map(asOption));
  const panel = menu('panel', [{ value: '', label: 'The whole view' }, ...panels]);
  const size = menu('size', [...sizes.map(asOption), { value: '', label: 'Custom' }]);
  const width = textField('width', sizes[0].width);
  const height = textField('height', sizes[0].height);
  const dpi = textField('dpi', '');
  const typeSize = textField('typeSize', '');
  const seconds = h('input', {
    name: 'seconds',
    type: 'number',
    min: 1,
    max: maxSeconds,
    required: true,
    value: lastValues.seconds ?? rules.export.seconds,
  });
  const transparent = h('input', { type: 'checkbox', checked: wasTransparent });

  const chosenFormat = () => formats[format.selectedIndex];
  const namedSize = () => sizes.find(({ name }) => name === size.value);

  const rows = {
    panel: labelled('Show', panel),
    size: labelled('Size', size),
    sides: pair('In px, in, cm, mm or pt', labelled('Width', width), labelled('Height', height)),
    print: pair('In dpi and pt', labelled('Resolution', dpi), labelled('Type size', typeSize)),
    seconds: labelled('Seconds', seconds),
    transparent: h('label', { className: 'tick' }, transparent, 'Transparent background'),
  };
  function showRowsOfFormat() {
    const { kind, canBeTransparent } = chosenFormat();
    const isTable = kind === 'table';
    rows.panel.hidden = isTable || panels.length < 2;
    rows.size.hidden = isTable;
    rows.sides.hidden = isTable;
    rows.print.hidden = isTable;
    rows.seconds.hidden = kind !== 'clip';
    rows.transparent.hidden = !canBeTransparent;
  }
  showRowsOfFormat();

  const element = h('div', { className: 'choices' },
    labelled('Format', format), ...Object.values(rows));
  element.onchange = ({ target }) => {
    // Other fields adjust a named size and do not replace it, so that its type stays as it is.
    const named = namedSize();
    if (target === size && named) {
      width.value = named.width;
      height.value = named.height;
      dpi.value = '';
      typeSize.value = '';
    }
    for (const input of [format, panel, size, width, height, dpi, typeSize, seconds]) {
      lastValues[input.name] = input.value;
    }
    wasTransparent = transparent.checked;
    showRowsOfFormat();
    changed();
  };

  function options() {
    const { kind, canBeTransparent } = chosenFormat();
    if (kind === 'table') return {};
    return {
      size: size.value,
      width: typedIn(width),
      height: typedIn(height),
      dpi: typedIn(dpi),
      typeSize: typedIn(typeSize),
      panel: panel.value,
      transparent: canBeTransparent && transparent.checked,
      seconds: kind === 'clip' ? readWholeNumber(seconds) : undefined,
    };
  }
  return { element, format: () => format.value, options };
}
