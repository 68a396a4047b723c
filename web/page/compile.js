// Compiles one of Go's WebAssembly modules as it arrives, for the stage and for the workers.
import { isInflated } from './download.js';

/** @param {Bytes} start The module's first bytes. */
const inflaterFor = (start) =>
  (isInflated(start) ? new TransformStream() : new DecompressionStream('gzip'));

/**
 * @param {Go} go
 * @returns {{add(piece: Bytes | null): void, done: Promise<WebAssembly.Instance>}} `add` takes
 *   each piece, gzipped or not, and then null.
 */
export function compiler(go) {
  /** @type {WritableStreamDefaultWriter<Bytes> | undefined} */
  let writer;
  /** @type {(response: Response) => void} */
  let respond;
  const response = new Promise((resolve) => {
    respond = resolve;
  });
  return {
    add(piece) {
      if (piece && !writer) {
        const { readable, writable } = inflaterFor(piece);
        writer = writable.getWriter();
        respond(new Response(readable, { headers: { 'Content-Type': 'application/wasm' } }));
      }
      const written = piece ? writer?.write(piece) : writer?.close();
      written?.catch(() => {}); // `done` fails too.
    },
    done: WebAssembly.instantiateStreaming(response, go.importObject).then((made) => made.instance),
  };
}
