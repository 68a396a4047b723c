// The HTML that embeds a scene, and the address at which readers find the site.

/** Hosts that only this computer or its own network can reach. */
const PRIVATE = [
  /^[^.[]+$/, /\.(localhost|local|internal|lan|home\.arpa)$/,
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/,
  /^\[(::|f[cd]..:|fe[89ab].:)/,
];

/** Whether readers elsewhere could reach an address. @param {{protocol: string, hostname: string}} url */
export const isPublic = ({ protocol, hostname }) => /^https?:$/.test(protocol) && !PRIVATE.some((pattern) => pattern.test(hostname.replace(/\.$/, '')));

/**
 * Reads an address as people type it: with spaces round it, without https:// or the last slash, or as a link to a scene.
 * @param {string} typed
 */
export function readAddress(typed) {
  const text = typed.trim().split('#')[0];
  const hasScheme = /^[a-z][\w+-]*:(?!\d)/i.test(text);
  if (/^[/\\.~]/.test(text) || (hasScheme && !/^https?:/i.test(text))) throw new Error('The address must be on the web, starting with https://.');
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || !/^([\w.-]+|\[.*\])$/.test(url.hostname)) throw new Error('That is not a web address. It should look like https://example.org/infotrail/.');
  if (url.username || url.password) throw new Error('Leave the name and password out of the address: every reader would see them.');
  if (!/(\/|\.html?)$/i.test(url.pathname) && !url.search) url.pathname += '/';
  return url;
}

/** Whether an address is of the site's folder, where info-trail.js is, and not of a single file. @param {URL} url */
export const isFolder = (url) => /\/(index\.html)?$/.test(url.pathname);

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @param {unknown} text */
const escape = (text) => String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** A start tag. @param {string} name @param {Record<string, unknown>} attributes Those that are undefined are left out. */
const tag = (name, attributes) =>
  `<${name}${Object.entries(attributes).map(([key, value]) => (value === undefined ? '' : ` ${key}="${escape(value)}"`)).join('')}>`;

/** The size of an embed unless a height is chosen, in CSS pixels. */
export const [WIDTH, HEIGHT] = [860, 560];

/**
 * @typedef {object} Embed
 * @property {URL} site
 * @property {string} spec
 * @property {string} title
 * @property {number} [height]
 * @property {{file: string, alt: string}} [still]
 */

/** Each kind of snippet. @type {Record<string, (embed: Embed) => string>} */
export const SNIPPETS = {
  iframe: ({ site, spec, title, height = HEIGHT }) =>
    `${tag('iframe', { src: `${site}#${spec}`, title, width: '100%', height, loading: 'lazy', allow: 'fullscreen; clipboard-write', frameborder: 0 })}</iframe>`,
  element: ({ site, spec, title, height }) =>
    `${tag('script', { src: new URL('info-trail.js', site), defer: '' })}</script>\n` +
    `${tag('info-trail', { spec, label: title, height })}${tag('a', { href: `${site}#${spec}` })}${escape(title)}</a></info-trail>`,
  still: ({ site, spec, title, still }) =>
    `${tag('a', { href: `${site}#${spec}` })}${tag('img', { src: still?.file, alt: `${title}. ${still?.alt}`, width: WIDTH })}</a>`,
};
