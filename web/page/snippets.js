// The HTML that embeds a scene.
import { STILL_NAME } from './still.js';

/** The size of an embed unless a height is chosen, in CSS pixels. */
export const DEFAULT_WIDTH = 860;
export const DEFAULT_HEIGHT = 560;

/**
 * A phone stacks the panels, so in a window under 560 pixels wide a frame is taller. An attribute
 * can hold no media query, but the steep middle term switches between the two heights as one would.
 */
const HEIGHT_BY_WINDOW = `height:clamp(${DEFAULT_HEIGHT}px,(560px - 100vw)*999,720px)`;

/**
 * @typedef {object} Embed
 * @property {URL} [site] Every kind needs it, except the one that holds the single file.
 * @property {string} spec
 * @property {string} title
 * @property {number} [height]
 * @property {{file: string, alt: string}} [image] The file of a linked still.
 * @property {string} [still] To show while the scene loads. See still.js.
 * @property {string} [singleFile]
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
 * The attributes that both kinds of frame have.
 * @param {Embed} embed
 */
const frameAttributes = ({ title, height }) => ({
  title,
  width: '100%',
  height: height ?? DEFAULT_HEIGHT,
  style: height ? undefined : HEIGHT_BY_WINDOW,
  allow: 'fullscreen; clipboard-write',
  frameborder: 0,
});

/**
 * Each kind of snippet. What is long comes last.
 * @type {Record<string, (embed: Embed) => string>}
 */
export const SNIPPETS = {
  iframe(embed) {
    const { site, spec, still } = embed;
    return element('iframe', {
      src: `${site}#${spec}`,
      ...frameAttributes(embed),
      loading: 'lazy',
      name: still && STILL_NAME + still,
    });
  },
  element({ site, spec, title, height, still }) {
    const script = element('script', { src: new URL('info-trail.js', site), defer: '' });
    const fallback = element('a', { href: `${site}#${spec}` }, escapeHTML(title));
    return `${script}\n${element('info-trail', { spec, label: title, height, still }, fallback)}`;
  },
  srcdoc: (embed) => element('iframe', { ...frameAttributes(embed), srcdoc: embed.singleFile }),
  still({ site, spec, title, image }) {
    const picture = startTag('img', {
      src: image?.file,
      alt: `${title}. ${image?.alt}`,
      width: DEFAULT_WIDTH,
      style: 'max-width:100%;height:auto',
    });
    return element('a', { href: `${site}#${spec}` }, picture);
  },
};
