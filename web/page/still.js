// The still that a snippet carries, to show until its scene is live. It is the address of an image,
// or an SVG picture itself, gzipped and in base64, which is a quarter of the size.

/** A frame's name starts with this if the rest is a still. */
export const STILL_NAME = 'still:';

const PACKED = 'data:application/gzip;base64,';

/** @param {string} svg */
export async function packStill(svg) {
  const gzipped = new Blob([svg]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer());
  return PACKED + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * Loads a still as an image. It rejects if the still is damaged, missing or forbidden.
 * @param {string} still
 */
export async function loadStill(still) {
  const image = new Image();
  image.alt = '';
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    addressOf(still).then((address) => image.setAttribute('src', address), reject);
  });
  return image;
}

/** @param {string} still */
async function addressOf(still) {
  if (!still.startsWith(PACKED)) return still;
  const bytes = Uint8Array.from(atob(still.slice(PACKED.length)), (byte) => byte.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return `data:image/svg+xml,${encodeURIComponent(await new Response(inflated).text())}`;
}
