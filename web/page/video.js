// Records a clip with the browser's video encoder, from frames that the engine draws.
import { h } from './dom.js';
import { call } from './engine.js';
import { rules } from './store.js';

/** @type {Format[]} */
export const VIDEO_FORMATS = [
  { name: 'mp4', label: 'MP4 video', mediaType: 'video/mp4' },
  { name: 'webm', label: 'WebM video', mediaType: 'video/webm' },
].map((format) => ({ ...format, kind: 'clip', canBeTransparent: false }));

/** Recording takes at least as long as the video, so its limit is lower than a GIF's. */
export const MAX_VIDEO_SECONDS = 60;

const FRAME_RATE = 20;
const BITS_PER_PIXEL_SECOND = 8;

/** @param {Format} format */
export function canRecord({ mediaType }) {
  return Boolean(window.MediaRecorder?.isTypeSupported(mediaType));
}

/**
 * @param {ExportOptions & {width: number}} options
 * @param {number} time From 0 at the clip's start to 1 at its end.
 */
async function drawFrame(options, time) {
  /** @type {Exported} */
  const { bytes } = await call('export', { ...options, format: 'rgba', transparent: false, time });
  const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  return new ImageData(pixels, options.width);
}

const waitOneFrame = () => new Promise((resolve) => setTimeout(resolve, 1000 / FRAME_RATE));

/**
 * The recorder keeps real time, so it is paused while each frame is drawn.
 * @param {Format} format
 * @param {ExportOptions} given
 * @param {Job} job
 */
export async function recordVideo(format, given, { signal, progress }) {
  const type = format.mediaType;
  const usual = rules.export;
  const { width = usual.width, height = usual.height, seconds = usual.seconds } = given;
  const options = { ...given, width, height };
  if (!canRecord(format)) {
    throw new Error(`this browser cannot record ${type}: try another format, or GIF`);
  }
  const isAllowedLength = seconds >= 1 && seconds <= MAX_VIDEO_SECONDS;
  if (!isAllowedLength) throw new Error(`a video lasts from 1 to ${MAX_VIDEO_SECONDS} seconds`);

  // This comes before the canvas, so that the engine refuses a bad size before the browser does.
  let image = await drawFrame(options, 0);

  const canvas = h('canvas', { width, height });
  const context = canvas.getContext('2d', { alpha: false });
  const stream = canvas.captureStream();
  const videoBitsPerSecond = BITS_PER_PIXEL_SECOND * width * height;
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => {
    recorder.onstop = resolve;
  });

  const frames = Math.round(seconds * FRAME_RATE);
  recorder.start();
  try {
    for (let frame = 1; frame <= frames; frame++) {
      signal?.throwIfAborted();
      if (recorder.state === 'inactive') {
        throw new Error(`this browser cannot record ${type} at ${width} × ${height}`);
      }
      recorder.resume();
      context?.putImageData(image, 0, 0);
      await waitOneFrame();
      progress?.(frame / frames);
      if (frame < frames && recorder.state === 'recording') {
        recorder.pause();
        image = await drawFrame(options, frame / (frames - 1));
      }
    }
  } finally {
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  await stopped;
  return new Blob(parts, { type });
}
