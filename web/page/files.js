// The site's own files, from the host or from the single file's archive.

export const ENGINE_FILE = 'engine.wasm.gz';
export const archive = window.infotrailArchive;

/** The first byte of a WebAssembly module. That of a gzip stream is another. */
const WASM_FIRST_BYTE = 0;

/** @type {Uint8Array<ArrayBuffer> | undefined} */
let engine;

/** @param {string} base64 */
export function decodeBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

/**
 * The engine, gzipped. It is downloaded once.
 * @param {(fraction: number) => void} [progress]
 */
export async function engineBytes(progress = () => {}) {
  engine ??= archive ? decodeBase64(archive.files[ENGINE_FILE]) : await downloadEngine(progress);
  return engine;
}

/** Fetches another frame's copy of the engine, if this one is named after it. See lend.js. */
async function borrowEngine() {
  // Only this origin can make such a name.
  if (!window.name.startsWith(`blob:${location.origin}/`)) return undefined;
  return fetch(window.name).catch(() => undefined);
}

/**
 * A host that labels the file with Content-Encoding makes the browser inflate it. So the first
 * byte tells which form is arriving, and hence its length.
 * @param {(fraction: number) => void} progress
 */
async function downloadEngine(progress) {
  const { gzipped, inflated } = document.documentElement.dataset;
  const response = await borrowEngine() ?? await fetchFile(ENGINE_FILE);
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();

  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const isInflated = () => chunks[0]?.[0] === WASM_FIRST_BYTE;
  const length = () => Number(isInflated() ? inflated : gzipped);
  let received = 0;
  for (;;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    received += value.length;
    progress(received / length());
  }
  if (received !== length()) {
    throw new Error(`${ENGINE_FILE} is incomplete, or from another version: reload the page`);
  }

  const stream = new Blob(chunks).stream();
  const compressed = isInflated() ? stream.pipeThrough(new CompressionStream('gzip')) : stream;
  return new Uint8Array(await new Response(compressed).arrayBuffer());
}
