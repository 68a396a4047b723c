// The site's own files, from the host or from the single file's archive.
import { archive, contents } from './contents.js';
import { BAD_COPY, checkStatus, download, isInflated } from './download.js';
import { request } from './request.js';

export { archive };

/**
 * All of the engine, as it came.
 * @type {Bytes[] | undefined}
 */
let engine;
/** @type {Promise<Bytes> | undefined} */
let worker;
/** @type {string | undefined} */
let workerScript;

/** @param {string} base64 */
export function decodeBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} name */
export const fetchFile = async (name) => checkStatus(await fetch(name), name);

/** @param {Bytes[]} pieces Of a module, gzipped or not. */
async function gzipped(pieces) {
  const stream = new Blob(pieces).stream();
  const isPlain = isInflated(pieces[0]);
  const compressed = isPlain ? stream.pipeThrough(new CompressionStream('gzip')) : stream;
  return new Uint8Array(await new Response(compressed).arrayBuffer());
}

/**
 * Gives the engine piece by piece as it arrives, gzipped or not. It is downloaded once. The first
 * try takes up the request that early.js made, and any other asks the server again.
 * @param {DownloadWatcher} watcher
 * @returns {AsyncGenerator<Bytes>}
 */
export async function* readEngine(watcher) {
  const file = contents.modules.engine;
  if (archive) engine ??= [decodeBase64(archive.files[file.name])];
  if (engine) {
    yield* engine;
    return;
  }
  const asked = window.infotrailEngineRequest ?? request(file.name, 'reload');
  window.infotrailEngineRequest = undefined;
  const pieces = [];
  for await (const piece of download(file, asked, watcher)) {
    pieces.push(piece);
    yield piece;
  }
  engine = pieces;
}

/** Drops an engine that would not start, so that it is downloaded again. */
export function forgetEngine() {
  engine = undefined;
}

/** The engine as it came, gzipped or not, once a stage has started. */
export function enginePieces() {
  if (!engine) throw new Error('the engine has not been downloaded');
  return engine;
}

/** The engine, gzipped, once a stage has started. */
export const engineBytes = () => gzipped(enginePieces());

/** The workers' module, gzipped. It is downloaded on the first call, and again after a failure. */
export function workerBytes() {
  worker ??= loadWorker().catch((error) => {
    worker = undefined;
    throw error;
  });
  return worker;
}

async function loadWorker() {
  if (archive) return decodeBase64(archive.files[contents.modules.worker.name]);
  try {
    return await downloadWorker('default');
  } catch (error) {
    if (/** @type {Error} */ (error).name !== BAD_COPY) throw error;
    return downloadWorker('reload');
  }
}

/** @param {RequestCache} cache */
async function downloadWorker(cache) {
  const file = contents.modules.worker;
  const asked = request(file.name, cache);
  const pieces = [];
  for await (const piece of download(file, asked, { stalled: asked.abort })) pieces.push(piece);
  return gzipped(pieces);
}

/**
 * The URL to give to `new Worker` in the shell, for worker.js with Go's script. In the single
 * file it is a blob: URL, since a worker from a data: URL would have an origin of its own, and
 * could not be sent a compiled module.
 */
export function workerScriptURL() {
  if (!archive) return new URL(contents.workerScript, document.baseURI).href;
  const script = decodeBase64(archive.files[contents.workerScript]);
  workerScript ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return workerScript;
}
