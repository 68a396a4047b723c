// Packs one track of VP9 as a WebM file (RFC 9559), with its length and an index for seeking.
import { ascii, colorCodes, unsigned } from './video-bytes.js';

/** @typedef {import('./encoder.js').Track} Track */
/** @typedef {(number[] | Blob)[]} Content Frames stay as they are, so none is copied. */

/** The elements' IDs, under their names in the specification. */
const ID = {
  EBML: 0x1a45dfa3,
  DocType: 0x4282,
  DocTypeVersion: 0x4287,
  DocTypeReadVersion: 0x4285,
  Segment: 0x18538067,
  Info: 0x1549a966,
  TimestampScale: 0x2ad7b1,
  Duration: 0x4489,
  MuxingApp: 0x4d80,
  WritingApp: 0x5741,
  Tracks: 0x1654ae6b,
  TrackEntry: 0xae,
  TrackNumber: 0xd7,
  TrackUID: 0x73c5,
  TrackType: 0x83,
  CodecID: 0x86,
  DefaultDuration: 0x23e383,
  Video: 0xe0,
  PixelWidth: 0xb0,
  PixelHeight: 0xba,
  Colour: 0x55b0,
  MatrixCoefficients: 0x55b1,
  Range: 0x55b9,
  TransferCharacteristics: 0x55ba,
  Primaries: 0x55bb,
  Cues: 0x1c53bb6b,
  CuePoint: 0xbb,
  CueTime: 0xb3,
  CueTrackPositions: 0xb7,
  CueTrack: 0xf7,
  CueClusterPosition: 0xf1,
  Cluster: 0x1f43b675,
  Timestamp: 0xe7,
  SimpleBlock: 0xa3,
};

const TRACK_NUMBER = 1;
/** Times are counted in milliseconds. */
const TICKS_PER_SECOND = 1000;
const NANOSECONDS = 1e9;

/** @param {Content} content */
const lengthOf = (content) =>
  content.reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);

/**
 * @param {number} id
 * @param {Content[]} children
 * @returns {Content}
 */
function element(id, ...children) {
  const FIVE_BYTES = 0x08; // The first byte of a length says how many it has in all.
  const content = children.flat();
  const idBytes = unsigned(Math.ceil(id.toString(16).length / 2), id);
  return [[...idBytes, FIVE_BYTES, ...unsigned(4, lengthOf(content))], ...content];
}

/** @type {(id: number, value: number) => Content} */
const number = (id, value) => element(id, [unsigned(4, value)]);
/** @type {(id: number, value: string) => Content} */
const text = (id, value) => element(id, [ascii(value)]);

/** @param {Track} track */
function info({ frames, frameRate }) {
  const duration = new DataView(new ArrayBuffer(8));
  duration.setFloat64(0, frames.length * TICKS_PER_SECOND / frameRate);
  return element(ID.Info,
    number(ID.TimestampScale, NANOSECONDS / TICKS_PER_SECOND),
    element(ID.Duration, [[...new Uint8Array(duration.buffer)]]),
    text(ID.MuxingApp, 'Infotrail'),
    text(ID.WritingApp, 'Infotrail'));
}

/** @param {Track} track */
function tracks({ width, height, frameRate, config }) {
  const IS_VIDEO = 1;
  const RANGE = { limited: 1, full: 2 };
  const { primaries, transfer, matrix, isFullRange } = colorCodes(config);
  const colour = element(ID.Colour,
    number(ID.MatrixCoefficients, matrix),
    number(ID.Range, isFullRange ? RANGE.full : RANGE.limited),
    number(ID.TransferCharacteristics, transfer),
    number(ID.Primaries, primaries));
  return element(ID.Tracks, element(ID.TrackEntry,
    number(ID.TrackNumber, TRACK_NUMBER),
    number(ID.TrackUID, TRACK_NUMBER),
    number(ID.TrackType, IS_VIDEO),
    text(ID.CodecID, 'V_VP9'),
    number(ID.DefaultDuration, NANOSECONDS / frameRate),
    element(ID.Video, number(ID.PixelWidth, width), number(ID.PixelHeight, height), colour)));
}

/**
 * Each key frame starts a cluster, to which a player can seek.
 * @param {Track} track
 */
function clustersOf({ frames, frameRate }) {
  const ONE_BYTE = 0x80;
  const KEY_FRAME = 0x80;
  const step = TICKS_PER_SECOND / frameRate;
  const starts = frames.flatMap(({ isKey }, i) => (isKey ? [i] : []));
  return starts.map((start, n) => {
    const blocks = frames.slice(start, starts[n + 1]).map(({ data, isKey }, i) => {
      const header = [ONE_BYTE | TRACK_NUMBER, ...unsigned(2, i * step), isKey ? KEY_FRAME : 0];
      return element(ID.SimpleBlock, [header, data]);
    });
    const time = start * step;
    return { time, content: element(ID.Cluster, number(ID.Timestamp, time), ...blocks) };
  });
}

/**
 * @param {ReturnType<typeof clustersOf>} clusters
 * @param {number} offset Of the first cluster in the segment.
 */
function cues(clusters, offset) {
  const points = [];
  let position = offset;
  for (const { time, content } of clusters) {
    const place = element(ID.CueTrackPositions,
      number(ID.CueTrack, TRACK_NUMBER), number(ID.CueClusterPosition, position));
    points.push(element(ID.CuePoint, number(ID.CueTime, time), place));
    position += lengthOf(content);
  }
  return element(ID.Cues, ...points);
}

/**
 * @param {Track} track
 * @returns {BlobPart[]}
 */
export function pack(track) {
  const header = element(ID.EBML,
    text(ID.DocType, 'webm'), number(ID.DocTypeVersion, 4), number(ID.DocTypeReadVersion, 2));
  const clusters = clustersOf(track);
  const start = [...info(track), ...tracks(track)];
  // The index has the same length wherever it says that the clusters are.
  const offset = lengthOf(start) + lengthOf(cues(clusters, 0));
  const segment = element(ID.Segment,
    start, cues(clusters, offset), ...clusters.map(({ content }) => content));
  const parts = [...header, ...segment];
  return parts.map((part) => (part instanceof Blob ? part : new Uint8Array(part)));
}
