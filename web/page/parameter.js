// One parameter of an agent: a labelled slider, and a field for its exact value.
import { h, setSlider } from './dom.js';
import { connectTextField } from './text-field.js';

/**
 * The position of the stop that is nearest to a value.
 * @param {number[]} stops
 * @param {number} value
 */
function nearestStop(stops, value) {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}

/**
 * The slider moves from stop to stop, so it has whatever scale the engine gave them.
 * @param {Parameter} parameter
 * @param {string} id
 * @param {string} owner The agent, for screen readers.
 * @param {(text: string) => void} apply Gets each value, or empty text for the default.
 * @returns {Control}
 */
export function parameterControl(parameter, id, owner, apply) {
  const { label, help, stops } = parameter;
  const range = h('input', {
    id,
    type: 'range',
    min: 0,
    max: stops.length - 1,
    'aria-label': `${owner}: ${label}`,
    'aria-describedby': `${id}-help`,
  });
  const field = h('input', {
    id: `${id}-exact`,
    type: 'text',
    spellcheck: false,
    autocomplete: 'off',
    'aria-label': `${owner}: ${label}, typed`,
  });

  // A default is left out, since writing one, such as forget=0, can give the agent other luck.
  /** @param {string} text */
  const choose = (text) => apply(Number(text) === Number(parameter.default) ? '' : text);
  const showInField = connectTextField(field, (text) => choose(text.trim()));

  /** @param {string} given */
  function show(given) {
    const value = given || parameter.default;
    setSlider(range, nearestStop(stops, Number(value)));
    range.ariaValueText = value;
    showInField(value);
  }
  range.oninput = () => {
    const value = String(stops[range.valueAsNumber]);
    show(value);
    choose(value);
  };

  const row = h('div', { className: 'slider' }, h('label', { htmlFor: id }, label), range, field);
  const element = h('div', { className: 'parameter' }, row, h('small', { id: `${id}-help` }, help));
  return { element, show };
}
