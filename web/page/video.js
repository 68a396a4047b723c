// Makes a video: the engine draws the frames, and the browser encodes them. Each frame is given
// its time, so the result does not depend on how fast either works.
import { startEncoder } from './encoder.js';
import { piecesOf } from './pieces.js';
import { rules } from './store.js';

/**
 * @typedef {object} Coding
 * @property {string} codecName As users know it.
 * @property {(width: number, height: number) => string} codecFor
 * @property {() => Promise<{pack: (track: import('./encoder.js').Track) => BlobPart[]}>} loadContainer
 * @typedef {Format & Coding} VideoFormat
 */

/** Levels of H.264, in hexadecimal, with the most blocks of 16 × 16 pixels that each allows. */
const H264_LEVELS = [
  { level: '1f', blocks: 3600 },
  { level: '28', blocks: 8192 },
  { level: '33', blocks: 36864 },
  { level: '3c', blocks: Infinity },
];

/**
 * Every player takes the profile Constrained Baseline, and its frames are stored in the order in
 * which they show.
 * @param {number} width
 * @param {number} height
 */
function h264(width, height) {
  const across = Math.ceil(width / 16);
  const down = Math.ceil(height / 16);
  // A level also limits each side, to the square root of 8 times its blocks.
  const needed = Math.max(across * down, across ** 2 / 8, down ** 2 / 8);
  const { level } = H264_LEVELS.filter(({ blocks }) => needed <= blocks)[0];
  return `avc1.42e0${level}`;
}

/** @type {VideoFormat[]} */
export const VIDEO_FORMATS = [
  {
    name: 'mp4',
    label: 'MP4 video',
    mediaType: 'video/mp4',
    kind: 'clip',
    canBeTransparent: false,
    codecName: 'H.264',
    codecFor: h264,
    loadContainer: () => import('./mp4.js'),
  },
  {
    name: 'webm',
    label: 'WebM video',
    mediaType: 'video/webm',
    kind: 'clip',
    canBeTransparent: false,
    codecName: 'VP9',
    codecFor: () => 'vp09.00.10.08',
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
  codec: format.codecFor(width, height),
  width,
  height,
  framerate: rules.export.frameRate,
  bitrate: Math.max(LEAST_BITRATE, BITS_PER_PIXEL_SECOND * width * height),
});

/**
 * It asks about a small size, since Chromium stalls the page to try a large one.
 * @param {VideoFormat} format
 */
export async function canRecord(format) {
  const config = configOf(format, { width: 640, height: 360 });
  const answer = await window.VideoEncoder?.isConfigSupported(config);
  return Boolean(answer?.supported);
}

/** @param {VideoFormat} format */
function whyNot({ name, codecName }) {
  if (!isSecureContext) return 'browsers make video only in a page served by https: choose gif';
  return `this browser cannot encode ${codecName}, which ${name} needs: choose another format`;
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
  if (!await canRecord(format)) throw new Error(whyNot(format));
  const { pack } = await format.loadContainer();
  let name = '';
  /** @type {ReturnType<typeof startEncoder> | undefined} */
  let encoder;
  try {
    for await (const { picture, pixels } of framesOf(options, job)) {
      encoder ??= startEncoder(configOf(format, picture), format.codecName);
      name = picture.name;
      await encoder.add(pixels);
    }
    if (!encoder) throw new Error('the clip has no frames');
    return { name, parts: pack(await encoder.finish()) };
  } finally {
    encoder?.close();
  }
}
