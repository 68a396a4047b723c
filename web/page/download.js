// Reads a WebAssembly module as it arrives, and notices when that stalls or is cut short.

/** How long a download may bring nothing before it counts as stalled, in milliseconds. */
const STALL_TIMEOUT = 15000;

/** The first byte of a WebAssembly module. That of a gzip stream is another. */
const WASM_FIRST_BYTE = 0;

/** The name of an error whose cause may be a bad copy, in the browser's cache or on loan. */
export const BAD_COPY = 'BadCopyError';

/** @param {string} message */
export const badCopy = (message) => Object.assign(new Error(message), { name: BAD_COPY });

/**
 * A host that labels a module with Content-Encoding makes the browser inflate it.
 * @param {Bytes} start The module's first bytes.
 */
export const isInflated = (start) => start[0] === WASM_FIRST_BYTE;

/**
 * @param {Response} response
 * @param {string} name
 */
export function checkStatus(response, name) {
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

/**
 * Gives a module's bytes piece by piece, gzipped or not.
 * @param {ModuleFile} file
 * @param {FileRequest} request
 * @param {DownloadWatcher} watcher
 * @returns {AsyncGenerator<Bytes>}
 */
export async function* download(file, request, { signal, progress, stalled }) {
  /**
   * @template T
   * @param {Promise<T>} arrival
   */
  const watched = (arrival) => {
    const timer = setTimeout(stalled, STALL_TIMEOUT);
    return arrival.finally(() => clearTimeout(timer));
  };

  signal?.addEventListener('abort', request.abort);
  try {
    const response = await watched(request.response).catch((error) => {
      throw request.isLoan ? badCopy('the frame that lent it is gone') : error;
    });
    const body = /** @type {ReadableStream<Bytes>} */ (checkStatus(response, file.name).body);
    const reader = body.getReader();
    let length = file.gzipped;
    let received = 0;
    for (;;) {
      const { done, value } = await watched(reader.read());
      if (done) break;
      if (received === 0 && isInflated(value)) length = file.inflated;
      received += value.length;
      progress?.(received / length);
      yield value;
    }
    if (received !== length) throw badCopy(`${file.name} has ${received} bytes, not ${length}`);
  } finally {
    request.abort(); // The reader may have left before the end.
  }
}
