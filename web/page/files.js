// The site's own files, from the host or from the single file's archive.

export const ENGINE = 'engine.wasm.gz';
export const archive = window.infotrailArchive;

/** @param {string} base64 */
export function decode(base64) {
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

/** @type {Uint8Array<ArrayBuffer> | undefined} */
let engine;

/**
 * The engine, gzipped. It is downloaded once.
 * @param {(fraction: number) => void} [progress]
 */
export async function engineBytes(progress = () => {}) {
  return (engine ??= archive ? decode(archive.files[ENGINE]) : await download(progress));
}

/**
 * A host that labels the file with Content-Encoding makes the browser inflate
 * it, so the first byte tells which form is arriving, and hence its length.
 * @param {(fraction: number) => void} progress
 */
async function download(progress) {
  const { gzipped, inflated } = document.documentElement.dataset;
  // A frame may be named after another's copy: see lend.js. Only this origin can make such a name.
  const lent = window.name.startsWith(`blob:${location.origin}/`) && await fetch(window.name).catch(() => null);
  const response = lent || await fetchFile(ENGINE);
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    progress(received / Number(chunks[0][0] === 0 ? inflated : gzipped));
  }
  const isInflated = chunks[0]?.[0] === 0;
  if (received !== Number(isInflated ? inflated : gzipped)) throw new Error(`${ENGINE} is incomplete, or from another version: reload the page`);
  const stream = new Blob(chunks).stream();
  return new Uint8Array(await new Response(isInflated ? stream.pipeThrough(new CompressionStream('gzip')) : stream).arrayBuffer());
}
