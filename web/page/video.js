// Makes a video: the engine draws the frames, and the browser encodes them. Each frame is given
// its time, so the result does not depend on how fast either works.
import { startEncoder } from './encoder.js';
import { h264Config, storeH264 } from './h264.js';
import { piecesOf } from './pieces.js';
import { rules } from './store.js';

/** @typedef {import('./encoder.js').Track} Track */

/**
 * @typedef {object} Coding
 * @property {string} codecName As users know it.
 * @property {(width: number, height: number) => {codec: string}} codecFor
 * @property {import('./encoder.js').Store} store
 * @property {() => Promise<{pack: (track: Track) => BlobPart[]}>} loadContainer
 * @typedef {Format & Coding} VideoFormat
 */

/** @type {VideoFormat[]} */
export const VIDEO_FORMATS = [
  {
    name: 'mp4',
    label: 'MP4 video',
    mediaType: 'video/mp4',
    kind: 'clip',
    canBeTransparent: false,
    codecName: 'H.264',
    codecFor: h264Config,
    store: storeH264,
    loadContainer: () => import('./mp4.js'),
  },
  {
    name: 'webm',
    label: 'WebM video',
    mediaType: 'video/webm',
    kind: 'clip',
    canBeTransparent: false,
    codecName: 'VP9',
    codecFor: () => ({ codec: 'vp09.00.10.08' }),
    store: (bytes) => ({ data: new Blob([bytes]), parameters: [] }),
    loadContainer: () => import('./webm.js'),
  },
];

const BITS_PER_PIXEL_SECOND = 6;
/** Keeps the thin lines of a small picture sharp. */
const LEAST_BITRATE = 4e6;
/** A byte of brightness, and a quarter share of two bytes of colour. */
const BYTES_PER_PIXEL = 1.5;

/**
 * @param {VideoFormat} format
 * @param {{width: number, height: number}} size
 */
const configOf = (format, { width, height }) => ({
  ...format.codecFor(width, height),
  width,
  height,
  framerate: rules.export.frameRate,
  bitrate: Math.max(LEAST_BITRATE, BITS_PER_PIXEL_SECOND * width * height),
});

/**
 * Whether the browser has an encoder. Only starting it shows which formats and sizes it takes:
 * to ask first stalls Chromium at a large size.
 */
export const canRecord = () => 'VideoEncoder' in window;

function whyNoEncoder() {
  if (!isSecureContext) return 'browsers make video only in a page served by https: choose gif';
  return 'this browser has no video encoder (WebCodecs): choose gif';
}

/**
 * Gathers the engine's pieces into whole frames.
 * @param {ExportOptions} options
 * @param {Job} job
 * @returns {AsyncGenerator<{picture: Exported, pixels: ArrayBuffer}>}
 */
async function* framesOf(options, job) {
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  let frame;
  let filled = 0;
  for await (const picture of piecesOf('i420', options, job)) {
    let rest = picture.bytes;
    while (rest.length > 0) {
      frame ??= new Uint8Array(BYTES_PER_PIXEL * picture.width * picture.height);
      const part = rest.subarray(0, frame.length - filled);
      frame.set(part, filled);
      filled += part.length;
      rest = rest.subarray(part.length);
      if (filled === frame.length) {
        yield { picture, pixels: frame.buffer };
        frame = undefined;
        filled = 0;
      }
    }
  }
}

/**
 * @param {VideoFormat} format
 * @param {ExportOptions} options
 * @param {Job} job
 * @returns {Promise<{name: string, parts: BlobPart[]}>}
 */
export async function recordVideo(format, options, job) {
  if (!canRecord()) throw new Error(whyNoEncoder());
  // WebKit on Linux crashes if it starts an encoder before anything has used its media.
  document.createElement('video').canPlayType(format.mediaType);
  const { pack } = await format.loadContainer();
  let name = '';
  /** @type {ReturnType<typeof startEncoder> | undefined} */
  let encoder;
  try {
    for await (const { picture, pixels } of framesOf(options, job)) {
      encoder ??= startEncoder(configOf(format, picture), format);
      name = picture.name;
      await encoder.add(pixels);
    }
    if (!encoder) throw new Error('the clip has no frames');
    return { name, parts: pack(await encoder.finish()) };
  } finally {
    encoder?.close();
  }
}
