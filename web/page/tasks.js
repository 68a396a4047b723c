// Ways to order asynchronous tasks.

/**
 * Wraps a task so that one call runs at a time, and only the latest waits its turn. A call's
 * promise resolves once no call is left.
 * @template T
 * @param {(value: T) => Promise<unknown>} task It handles its own errors.
 * @returns {(value: T) => Promise<void>}
 */
export function latestOnly(task) {
  /** @type {{value: T} | undefined} */
  let waiting;
  /** @type {Promise<void> | undefined} */
  let running;

  async function drain() {
    while (waiting) {
      const { value } = waiting;
      waiting = undefined;
      await task(value);
    }
    running = undefined;
  }

  return (value) => {
    waiting = { value };
    running ??= drain();
    return running;
  };
}

/**
 * Returns a function that runs tasks one after another, in the order given.
 * @returns {<T>(task: () => T | Promise<T>) => Promise<T>}
 */
export function taskQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
