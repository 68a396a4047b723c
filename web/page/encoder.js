// Runs the browser's video encoder over frames of bare pixels, at a steady rate.

/**
 * @typedef {object} Track A video that is encoded, and ready for its container.
 * @property {number} width
 * @property {number} height
 * @property {number} frameRate
 * @property {VideoDecoderConfig} config What a player needs to decode it.
 * @property {{data: Blob, parameters: Uint8Array[], isKey: boolean}[]} frames
 */

/**
 * Turns an encoded frame into what its container holds, and any parameters that are kept apart.
 * @typedef {(bytes: Uint8Array<ArrayBuffer>) => {data: Blob, parameters: Uint8Array[]}} Store
 */

/** A player can seek only to a key frame. */
const SECONDS_BETWEEN_KEY_FRAMES = 2;
const MICROSECONDS = 1e6;

/**
 * How the engine writes a frame's colours.
 * @type {VideoColorSpaceInit}
 */
const COLOR_SPACE = {
  primaries: 'bt709',
  transfer: 'iec61966-2-1',
  matrix: 'bt709',
  fullRange: false,
};

/**
 * @param {VideoEncoderConfig & {framerate: number}} config
 * @param {{codecName: string, store: Store}} format
 */
export function startEncoder(config, { codecName, store }) {
  const { width, height, framerate: frameRate } = config;
  /** @type {Track} */
  const track = { width, height, frameRate, config, frames: [] };
  let added = 0;
  /** @type {Error | undefined} */
  let failure;
  let wake = () => {};

  const encoder = new VideoEncoder({
    output(chunk, metadata) {
      const bytes = new Uint8Array(chunk.byteLength);
      chunk.copyTo(bytes);
      track.frames.push({ ...store(bytes), isKey: chunk.type === 'key' });
      track.config = metadata?.decoderConfig ?? track.config;
    },
    error({ message }) {
      const task = `encode ${codecName} at ${width} × ${height}`;
      failure = new Error(`this browser cannot ${task}; try another size or format. ${message}`);
      wake();
    },
  });
  encoder.ondequeue = () => wake();
  encoder.configure(config);

  /** Frames are large, so only one may wait for the encoder. */
  async function waitForRoom() {
    while (!failure && encoder.encodeQueueSize > 0) {
      await new Promise((resolve) => {
        wake = () => resolve(undefined);
      });
    }
    if (failure) throw failure;
  }

  return {
    /** @param {ArrayBuffer} pixels They are given away, which saves a copy. */
    async add(pixels) {
      await waitForRoom();
      const frame = new VideoFrame(pixels, /** @type {VideoFrameBufferInit} */ ({
        format: 'I420',
        codedWidth: width,
        codedHeight: height,
        colorSpace: COLOR_SPACE,
        timestamp: Math.round(added * MICROSECONDS / frameRate),
        duration: Math.round(MICROSECONDS / frameRate),
        transfer: [pixels],
      }));
      encoder.encode(frame, { keyFrame: added % (SECONDS_BETWEEN_KEY_FRAMES * frameRate) === 0 });
      frame.close();
      added++;
    },
    async finish() {
      await waitForRoom();
      await encoder.flush().catch((error) => {
        throw failure ?? error;
      });
      if (track.frames.length !== added) {
        throw new Error(`the browser's encoder kept ${track.frames.length} of ${added} frames`);
      }
      return track;
    },
    close() {
      if (encoder.state !== 'closed') encoder.close();
    },
  };
}
