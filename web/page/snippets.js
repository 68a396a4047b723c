// The HTML that embeds a scene.

/** The size of an embed unless a height is chosen, in CSS pixels. */
export const DEFAULT_WIDTH = 860;
export const DEFAULT_HEIGHT = 560;

/**
 * @typedef {object} Embed
 * @property {URL} site
 * @property {string} spec
 * @property {string} title
 * @property {number} [height]
 * @property {{file: string, alt: string}} [still]
 */

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @param {unknown} text */
const escapeHTML = (text) => String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

/**
 * @param {string} name
 * @param {Record<string, unknown>} attributes Those that are undefined are left out.
 */
function startTag(name, attributes) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeHTML(value)}"`);
  return `<${name}${written.join('')}>`;
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} attributes
 * @param {string} [html]
 */
const element = (name, attributes, html = '') => `${startTag(name, attributes)}${html}</${name}>`;

/**
 * Each kind of snippet.
 * @type {Record<string, (embed: Embed) => string>}
 */
export const SNIPPETS = {
  iframe({ site, spec, title, height = DEFAULT_HEIGHT }) {
    return element('iframe', {
      src: `${site}#${spec}`,
      title,
      width: '100%',
      height,
      loading: 'lazy',
      allow: 'fullscreen; clipboard-write',
      frameborder: 0,
    });
  },
  element({ site, spec, title, height }) {
    const script = element('script', { src: new URL('info-trail.js', site), defer: '' });
    const fallback = element('a', { href: `${site}#${spec}` }, escapeHTML(title));
    return `${script}\n${element('info-trail', { spec, label: title, height }, fallback)}`;
  },
  still({ site, spec, title, still }) {
    const alt = `${title}. ${still?.alt}`;
    const image = startTag('img', { src: still?.file, alt, width: DEFAULT_WIDTH });
    return element('a', { href: `${site}#${spec}` }, image);
  },
};
