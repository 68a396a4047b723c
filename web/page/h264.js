// What an MP4 file needs to know of H.264: its levels, and the units of which a frame is made.
import { unsigned } from './video-bytes.js';

/** The levels, in hexadecimal, with the most blocks of 16 × 16 pixels that each allows. */
const LEVELS = [
  { level: '1f', blocks: 3600 },
  { level: '28', blocks: 8192 },
  { level: '33', blocks: 36864 },
  { level: '3c', blocks: Infinity },
];

/** Types of unit. */
const SEQUENCE_PARAMETERS = 7;
const PICTURE_PARAMETERS = 8;

/** A file gives each unit's length in so many bytes. */
const LENGTH_BYTES = 4;

/**
 * Every player takes the profile Constrained Baseline, and its frames are stored in the order in
 * which they show. The encoder is asked for a bare stream (Annex B): Firefox's own record of the
 * parameters is malformed.
 * @param {number} width
 * @param {number} height
 * @returns {Pick<VideoEncoderConfig, 'codec' | 'avc'>}
 */
export function h264Config(width, height) {
  const across = Math.ceil(width / 16);
  const down = Math.ceil(height / 16);
  // A level also limits each side, to the square root of 8 times its blocks.
  const needed = Math.max(across * down, across ** 2 / 8, down ** 2 / 8);
  const { level } = LEVELS.filter(({ blocks }) => needed <= blocks)[0];
  return { codec: `avc1.42e0${level}`, avc: { format: 'annexb' } };
}

/**
 * In a bare stream, each unit follows the bytes 0, 0, 1, and never ends in 0.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function unitsOf(bytes) {
  /** @type {number[]} */
  const starts = [];
  for (let at = bytes.indexOf(1); at >= 0; at = bytes.indexOf(1, at + 1)) {
    if (bytes[at - 1] === 0 && bytes[at - 2] === 0) starts.push(at + 1);
  }
  return starts.map((start, i) => {
    let end = i + 1 < starts.length ? starts[i + 1] - 1 : bytes.length;
    while (bytes[end - 1] === 0) end--;
    return bytes.subarray(start, end);
  });
}

/** @param {Uint8Array} unit */
const typeOf = (unit) => unit[0] & 0x1f;

/**
 * A frame as a file holds it: each unit after its length, and the parameters apart.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function storeH264(bytes) {
  /** @param {Uint8Array} unit */
  const isParameters = (unit) => [SEQUENCE_PARAMETERS, PICTURE_PARAMETERS].includes(typeOf(unit));
  const units = unitsOf(bytes);
  const parts = units
    .filter((unit) => !isParameters(unit))
    .flatMap((unit) => [new Uint8Array(unsigned(LENGTH_BYTES, unit.length)), unit]);
  const parameters = units.filter(isParameters).map((unit) => unit.slice());
  return { data: new Blob(parts), parameters };
}

/**
 * The record of a video's parameters, which is the content of the box avcC.
 * @param {Uint8Array[]} units An encoder repeats them, or gives new ones, with each key frame.
 */
export function parameterRecord(units) {
  const VERSION = 1;
  /** @param {number} type */
  const distinct = (type) => {
    const ofType = units.filter((unit) => typeOf(unit) === type);
    return [...new Map(ofType.map((unit) => [unit.join(), unit])).values()];
  };
  /** @param {Uint8Array} unit */
  const withLength = (unit) => [...unsigned(2, unit.length), ...unit];
  const sequences = distinct(SEQUENCE_PARAMETERS);
  const pictures = distinct(PICTURE_PARAMETERS);
  const profileAndLevel = sequences[0].subarray(1, 4);
  // The high bits of the next two bytes are reserved, and set.
  return [
    VERSION, ...profileAndLevel, 0xfc | (LENGTH_BYTES - 1),
    0xe0 | sequences.length, ...sequences.flatMap(withLength),
    pictures.length, ...pictures.flatMap(withLength),
  ];
}
