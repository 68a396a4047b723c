// The address at which readers find the site: reading it as typed, and telling what kind it is.

/** Hosts that only this computer or its own network can reach. */
const PRIVATE_HOSTS = [
  /^[^.[]+$/, // A name without a dot.
  /\.(localhost|local|internal|lan|home\.arpa)$/,
  /^(0|10|127|169\.254|192\.168)(\.\d+)+$/,
  /^172\.(1[6-9]|2\d|3[01])(\.\d+)+$/, // 172.16.0.0/12
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/, // 100.64.0.0/10
  /^\[(::|f[cd]..:|fe[89ab].:)/, // IPv6: loopback, unique local and link-local.
];

/**
 * Whether readers elsewhere could reach an address.
 * @param {{protocol: string, hostname: string}} url
 */
export function isPublic({ protocol, hostname }) {
  const host = hostname.replace(/\.$/, '');
  return /^https?:$/.test(protocol) && !PRIVATE_HOSTS.some((pattern) => pattern.test(host));
}

/**
 * Whether an address is of the site's folder, where info-trail.js is, and not of a single file.
 * @param {URL} url
 */
export const isFolder = (url) => /\/(index\.html)?$/.test(url.pathname);

/**
 * Does what URL.parse does, which needs Safari 18.
 * @param {string} text
 */
function parseURL(text) {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * Reads an address as people type it: with spaces round it, without https:// or the last slash,
 * or as a link to a scene. It throws an error that is fit to show.
 * @param {string} typed
 */
export function readAddress(typed) {
  const text = typed.trim().split('#')[0];
  const hasScheme = /^[a-z][\w+-]*:(?!\d)/i.test(text); // Digits after the colon are a port.
  const isPath = /^[/\\.~]/.test(text);
  if (isPath || (hasScheme && !/^https?:/i.test(text))) {
    throw new Error('The address must be on the web, starting with https://.');
  }

  const url = parseURL(hasScheme ? text : `https://${text}`);
  if (!url || !/^([\w.-]+|\[.*\])$/.test(url.hostname)) {
    throw new Error(
      'That is not a web address. It should look like https://example.org/infotrail/.');
  }
  if (url.username || url.password) {
    throw new Error('Leave the name and password out of the address: every reader would see them.');
  }

  const isComplete = /(\/|\.html?)$/i.test(url.pathname) || url.search;
  if (!isComplete) url.pathname += '/';
  return url;
}
