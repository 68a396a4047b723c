// The choices of the Export dialog: format, part of the picture, and size.
import { labelled, readWholeNumber } from './dialog.js';
import { h, optionsOf } from './dom.js';
import { call } from './engine.js';
import { rules } from './store.js';
import { canRecord, MAX_VIDEO_SECONDS, VIDEO_FORMATS } from './video.js';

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
 * @param {number} usual
 * @param {number} max
 */
function numberField(name, usual, max) {
  const value = lastValues[name] ?? usual;
  return h('input', { name, type: 'number', min: 1, max, required: true, value });
}

/**
 * @param {() => void} changed
 * @returns {Promise<{element: HTMLElement, format(): string, options(): ExportOptions}>}
 */
export async function exportForm(changed) {
  /** @type {Key[]} */
  const keys = await call('form');
  const panels = keys.find((key) => key.name === rules.keyNames.panels)?.options ?? [];
  const { sizes, maxSide, maxSeconds } = rules.export;
  const formats = [...rules.export.formats, ...VIDEO_FORMATS.filter(canRecord)];

  const format = menu('format', formats.map(asOption));
  const panel = menu('panel', [{ value: '', label: 'The whole view' }, ...panels]);
  const size = menu('size', [...sizes.map(asOption), { value: '', label: 'Custom' }]);
  const width = numberField('width', sizes[0].width, maxSide);
  const height = numberField('height', sizes[0].height, maxSide);
  const seconds = numberField('seconds', rules.export.seconds, maxSeconds);
  const transparent = h('input', { type: 'checkbox', checked: wasTransparent });

  const chosenFormat = () => formats[format.selectedIndex];
  const namedSize = () => sizes.find(({ name }) => name === size.value);

  const rows = {
    panel: labelled('Show', panel),
    size: labelled('Size', size),
    pixels: h('div', { className: 'pair' }, labelled('Width', width), labelled('Height', height)),
    seconds: labelled('Seconds', seconds),
    transparent: h('label', { className: 'tick' }, transparent, 'Transparent background'),
  };
  function showRowsOfFormat() {
    const { kind, canBeTransparent } = chosenFormat();
    const isTable = kind === 'table';
    rows.panel.hidden = isTable || panels.length < 2;
    rows.size.hidden = isTable;
    rows.pixels.hidden = isTable;
    rows.seconds.hidden = kind !== 'clip';
    rows.transparent.hidden = !canBeTransparent;
    seconds.max = String(VIDEO_FORMATS.includes(chosenFormat()) ? MAX_VIDEO_SECONDS : maxSeconds);
  }
  showRowsOfFormat();

  const element = h('div', { className: 'choices' },
    labelled('Format', format), ...Object.values(rows));
  element.onchange = ({ target }) => {
    if (target === width || target === height) size.value = '';
    const named = namedSize();
    if (named) {
      width.valueAsNumber = named.width;
      height.valueAsNumber = named.height;
    }
    for (const input of [format, panel, size, width, height, seconds]) {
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
      width: readWholeNumber(width),
      height: readWholeNumber(height),
      layoutWidth: namedSize()?.layoutWidth,
      panel: panel.value,
      transparent: canBeTransparent && transparent.checked,
      seconds: kind === 'clip' ? readWholeNumber(seconds) : undefined,
    };
  }
  return { element, format: () => format.value, options };
}
