// Takes keys out of a spec, and puts them in. Only the engine knows what their values mean.

/** @param {string} pair A key and its value, as a link has them. */
const nameOf = (pair) => pair.split('=')[0];

/**
 * A spec with only some of its keys.
 * @param {string} spec
 * @param {string[]} names
 */
export function onlyKeys(spec, names) {
  return spec.split('&').filter((pair) => names.includes(nameOf(pair))).join('&');
}

/**
 * A spec without some of its keys.
 * @param {string} spec
 * @param {string[]} names
 */
export function withoutKeys(spec, names) {
  return spec.split('&').filter((pair) => !names.includes(nameOf(pair))).join('&');
}

/**
 * A spec with new values for some of its keys.
 * @param {string} spec
 * @param {Record<string, unknown>} values As a link writes them.
 */
export function withKeys(spec, values) {
  const pairs = Object.entries(values).map(([name, value]) => specOf(name, value));
  return [withoutKeys(spec, Object.keys(values)), ...pairs].join('&');
}

/**
 * A spec that has one key.
 * @param {string} name
 * @param {unknown} value As a link writes it.
 */
export const specOf = (name, value) => `${name}=${value}`;

/**
 * @param {string} spec
 * @param {string} name
 */
export const hasKey = (spec, name) => onlyKeys(spec, [name]) !== '';
