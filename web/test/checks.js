// Waiting, asking the page and comparing pictures, in any browser. A page is whatever has a method
// `evaluate`.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

/**
 * Milliseconds. Only a failing test waits this long, and the setting PATIENCE makes it fail
 * sooner.
 */
export const PATIENCE = Number(process.env.PATIENCE ?? 60000);

/** Polls until `check` gives something true, and returns that. */
export async function until(check) {
  for (const end = Date.now() + PATIENCE; Date.now() < end;) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`never became true: ${check}`);
}

/** Calls a method of `window.infotrail`. If the engine never starts, it would wait for ever. */
export const api = (page, method, ...args) =>
  page.evaluate(
    ([name, list, patience]) => {
      const timeout = new Promise((_, reject) => {
        setTimeout(reject, patience, new Error(`${name} had no answer`));
      });
      return Promise.race([infotrail[name](...list), timeout]);
    },
    [method, args, PATIENCE],
  );

/** The value of one key in the page's present spec. */
export const keyOf = async (page, name) => new URLSearchParams(await api(page, 'get')).get(name);

/** The bytes of an export. */
export const exported = async (page, format, options) =>
  Buffer.from(
    await page.evaluate(
      async (args) => {
        const reader = new FileReader();
        reader.readAsDataURL(await infotrail.export(...args));
        await new Promise((resolve) => {
          reader.onload = resolve;
        });
        return reader.result.split(';base64,')[1];
      },
      [format, options],
    ),
    'base64',
  );

/** The share of pixels in which two PNG files of one size differ visibly. */
export function difference(a, b) {
  const [one, other] = [a, b].map((file) => PNG.sync.read(file));
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let differing = 0;
  for (let i = 0; i < one.data.length; i += 4) {
    if ([i, i + 1, i + 2].some((j) => Math.abs(one.data[j] - other.data[j]) > 64)) differing++;
  }
  return differing / (one.width * one.height);
}
