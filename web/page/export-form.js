// The choices of the Export dialog: format, part of the picture, and size.
import { labelled } from './dialog.js';
import { h, optionsOf } from './dom.js';
import { call } from './engine.js';
import { canRecord } from './video.js';

const FORMATS = [
  { value: 'png', label: 'PNG image' },
  { value: 'svg', label: 'SVG, for the web' },
  { value: 'pdf', label: 'PDF, for LaTeX' },
  { value: 'csv', label: 'CSV, the numbers' },
  { value: 'gif', label: 'GIF clip' },
  { value: 'mp4', label: 'MP4 video' },
  { value: 'webm', label: 'WebM video' },
];
const VIDEOS = ['mp4', 'webm'];

/** The last choices, so that successive exports match. @type {Record<string, string>} */
const last = {};
let wasTransparent = false;

/**
 * @param {() => void} changed
 * @returns {Promise<{element: HTMLElement, format(): string, options(): ExportOptions}>}
 */
export async function exportForm(changed) {
  /** @type {[Key[], {name: string, label: string, width: number, height: number, layoutWidth: number}[]]} */
  const [keys, sizes] = await Promise.all([call('form'), call('sizes')]);
  const panels = keys.find((key) => key.name === 'panels')?.options ?? [];

  /** @param {string} name @param {Key['options']} options */
  const menu = (name, options) => h('select', { name, value: options.find((o) => o.value === last[name])?.value ?? options[0].value }, ...optionsOf(options));
  /** @param {string} name @param {number} value @param {number} max */
  const number = (name, value, max) => h('input', { name, type: 'number', min: 1, max, required: true, value: last[name] ?? value });

  const format = menu('format', FORMATS.filter(({ value }) => !VIDEOS.includes(value) || canRecord(`video/${value}`)));
  const panel = menu('panel', [{ value: '', label: 'The whole view' }, ...panels]);
  const size = menu('size', [...sizes.map(({ name, label }) => ({ value: name, label })), { value: '', label: 'Custom' }]);
  const [width, height] = [number('width', sizes[0].width, 8192), number('height', sizes[0].height, 8192)];
  const seconds = number('seconds', 8, 60);
  const transparent = h('input', { type: 'checkbox', checked: wasTransparent });
  const named = () => sizes.find(({ name }) => name === size.value);

  const rows = {
    panel: labelled('Show', panel),
    size: labelled('Size', size),
    pixels: h('div', { className: 'pair' }, labelled('Width', width), labelled('Height', height)),
    seconds: labelled('Seconds', seconds),
    transparent: h('label', { className: 'tick' }, transparent, 'Transparent background'),
  };
  const arrange = () => {
    rows.size.hidden = rows.pixels.hidden = format.value === 'csv';
    rows.panel.hidden = format.value === 'csv' || panels.length < 2;
    rows.seconds.hidden = !['gif', ...VIDEOS].includes(format.value);
    rows.transparent.hidden = !['png', 'svg'].includes(format.value);
  };
  arrange();

  const element = h('div', { className: 'choices' }, labelled('Format', format), ...Object.values(rows));
  element.onchange = ({ target }) => {
    if (target === width || target === height) size.value = '';
    const chosen = named();
    if (chosen) [width.valueAsNumber, height.valueAsNumber] = [chosen.width, chosen.height];
    for (const input of [format, panel, size, width, height, seconds]) last[input.name] = input.value;
    wasTransparent = transparent.checked;
    arrange();
    changed();
  };

  /** @param {HTMLInputElement} input */
  const read = (input) => {
    if (!input.checkValidity()) throw new Error(`The ${input.name} must be a whole number from 1 to ${Number(input.max).toLocaleString('en')}.`);
    return input.valueAsNumber;
  };

  return {
    element,
    format: () => format.value,
    options: () => (format.value === 'csv' ? {} : {
      width: read(width),
      height: read(height),
      layoutWidth: named()?.layoutWidth,
      panel: panel.value,
      transparent: transparent.checked && !rows.transparent.hidden,
      seconds: rows.seconds.hidden ? undefined : read(seconds),
    }),
  };
}
