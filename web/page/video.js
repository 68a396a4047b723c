// Records a clip with the browser's video encoder, from frames that the engine draws.
import { h } from './dom.js';
import { call } from './engine.js';

const FRAME_RATE = 20;

/** @param {string} type */
export const canRecord = (type) => Boolean(window.MediaRecorder?.isTypeSupported(type));

/**
 * The recorder keeps real time, so it is paused while each frame is drawn.
 * @param {string} type
 * @param {ExportOptions} options
 * @param {Job} job
 */
export async function record(type, { width = 1280, height = 720, seconds = 8, ...options }, { signal, progress }) {
  if (!canRecord(type)) throw new Error(`this browser cannot record ${type}: try another format, or GIF`);
  if (!(seconds >= 1 && seconds <= 60)) throw new Error('a video lasts from 1 to 60 seconds');

  /** @param {number} time */
  const draw = async (time) => {
    /** @type {Uint8Array<ArrayBuffer>} */
    const bytes = await call('export', { ...options, format: 'rgba', transparent: false, width, height, seconds, time });
    return new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length), width);
  };
  let next = draw(0);
  await next;

  const canvas = h('canvas', { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  const stream = canvas.captureStream();
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: 8 * width * height });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));

  const frames = Math.round(seconds * FRAME_RATE);
  recorder.start();
  try {
    for (let frame = 1; frame <= frames; frame++) {
      const image = await next;
      signal?.throwIfAborted();
      if (recorder.state === 'inactive') throw new Error(`this browser cannot record ${type} at ${width} × ${height}`);
      recorder.resume();
      context.putImageData(image, 0, 0);
      await new Promise((resolve) => setTimeout(resolve, 1000 / FRAME_RATE));
      progress?.(frame / frames);
      if (frame === frames || recorder.state !== 'recording') continue;
      recorder.pause();
      next = draw(frame / (frames - 1));
    }
  } finally {
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  await stopped;
  return new Blob(parts, { type });
}
