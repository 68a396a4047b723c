// Packs one track of H.264 as an MP4 file (ISO/IEC 14496-12 and -15). The file is not in
// fragments, and its index comes first, so slide programs open it and a browser plays it as it
// arrives.
import { parameterRecord } from './h264.js';
import { ascii, colorCodes, unsigned } from './video-bytes.js';

/** @typedef {import('./encoder.js').Track} Track */

/** Times are counted in milliseconds. */
const TIMESCALE = 1000;
const TRACK_ID = 1;
/** The size and the type that start a box. */
const BOX_HEADER = 8;

const u16 = (/** @type {number} */ value) => unsigned(2, value);
const u32 = (/** @type {number} */ value) => unsigned(4, value);
/** A number with 16 bits of fraction. */
const fixed = (/** @type {number} */ value) => u32(value * 2 ** 16);
const zeros = (/** @type {number} */ count) => unsigned(count, 0);

/** The times of creation and of change are left out, so that a file holds nothing personal. */
const NO_DATES = zeros(8);
const IDENTITY_MATRIX = [fixed(1), zeros(12), fixed(1), zeros(12), u32(2 ** 30)].flat();

/**
 * @param {string} type
 * @param {number[][]} fields
 */
function box(type, ...fields) {
  const content = fields.flat();
  return [...u32(BOX_HEADER + content.length), ...ascii(type), ...content];
}

/**
 * A box that starts with a version, which is always 0 here, and flags.
 * @param {string} type
 * @param {number} flags
 * @param {number[][]} fields
 */
const fullBox = (type, flags, ...fields) => box(type, u32(flags), ...fields);

/**
 * A box that holds a count, and then that many rows of numbers.
 * @param {string} type
 * @param {number[][]} rows
 */
const table = (type, rows) => fullBox(type, 0, u32(rows.length), rows.flat().flatMap(u32));

/** @param {Track} track */
function sampleDescription({ width, height, config, frames }) {
  const { primaries, transfer, matrix, isFullRange } = colorCodes(config);
  return box('avc1',
    zeros(6), u16(1), // The frames are in the first place that dref names.
    zeros(16), u16(width), u16(height),
    fixed(72), fixed(72), // pixels to the inch
    zeros(4), u16(1), // frames to a sample
    zeros(32), // the encoder's name
    u16(24), u16(0xffff), // bits to a pixel, and no palette
    box('avcC', parameterRecord(frames.flatMap(({ parameters }) => parameters))),
    box('colr', ascii('nclx'), u16(primaries), u16(transfer), u16(matrix), [isFullRange ? 128 : 0]),
  );
}

/**
 * Says when each frame shows, and where it is. All are in one chunk.
 * @param {Track} track
 * @param {number} offset Of the first frame in the file.
 */
function sampleTable(track, offset) {
  const { frames, frameRate } = track;
  const keyFrames = frames.flatMap(({ isKey }, i) => (isKey ? [[i + 1]] : []));
  const sizes = frames.flatMap(({ data }) => u32(data.size));
  return box('stbl',
    fullBox('stsd', 0, u32(1), sampleDescription(track)),
    table('stts', [[frames.length, TIMESCALE / frameRate]]),
    table('stss', keyFrames),
    table('stsc', [[1, frames.length, 1]]), // from chunk 1, so many frames, of description 1
    fullBox('stsz', 0, zeros(4), u32(frames.length), sizes),
    table('stco', [[offset]]));
}

/**
 * @param {Track} track
 * @param {number} offset Of the first frame in the file.
 */
function movie(track, offset) {
  const ENABLED_AND_IN_MOVIE = 3;
  const IN_THIS_FILE = 1;
  const NO_LANGUAGE = 0x55c4;
  const duration = u32(track.frames.length * TIMESCALE / track.frameRate);
  const media = box('mdia',
    fullBox('mdhd', 0, NO_DATES, u32(TIMESCALE), duration, u16(NO_LANGUAGE), zeros(2)),
    fullBox('hdlr', 0, zeros(4), ascii('vide'), zeros(12), ascii('Video\0')),
    box('minf',
      fullBox('vmhd', 1, zeros(8)),
      box('dinf', fullBox('dref', 0, u32(1), fullBox('url ', IN_THIS_FILE))),
      sampleTable(track, offset)));
  return box('moov',
    fullBox('mvhd', 0, NO_DATES, u32(TIMESCALE), duration,
      fixed(1), u16(256), zeros(10), // the usual speed and volume
      IDENTITY_MATRIX, zeros(24), u32(TRACK_ID + 1)),
    box('trak',
      fullBox('tkhd', ENABLED_AND_IN_MOVIE, NO_DATES, u32(TRACK_ID), zeros(4), duration,
        zeros(16), IDENTITY_MATRIX, fixed(track.width), fixed(track.height)),
      media));
}

/**
 * @param {Track} track
 * @returns {BlobPart[]}
 */
export function pack(track) {
  const fileType = box('ftyp', ascii('mp42'), zeros(4), ascii('mp42isomavc1'));
  // The index has the same length wherever it says that the frames are.
  const offset = fileType.length + movie(track, 0).length + BOX_HEADER;
  const dataSize = track.frames.reduce((sum, { data }) => sum + data.size, 0);
  const dataHeader = [u32(BOX_HEADER + dataSize), ascii('mdat')].flat();
  const start = new Uint8Array([fileType, movie(track, offset), dataHeader].flat());
  return [start, ...track.frames.map(({ data }) => data)];
}
