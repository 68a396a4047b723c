// Prints a page to PDF, and reads the result with poppler.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { scratch } from './harness.js';

const poppler = (program, ...args) => execFileSync(program, args, { maxBuffer: 2 ** 28 });

/** The shares of a PNG file's pixels that are dark, and that have a strong colour. */
function inkIn(png) {
  const { data, width, height } = PNG.sync.read(png);
  const counts = { dark: 0, colour: 0 };
  for (let i = 0; i < data.length; i += 4) {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...data.subarray(i, i + 3)));
    if (most < 100) counts.dark++;
    if (most - least > 100) counts.colour++;
  }
  return { dark: counts.dark / (width * height), colour: counts.colour / (width * height) };
}

/**
 * Prints a page, on A4 unless the options say otherwise.
 * @returns {Promise<{sheets: {text: string, dark: number, colour: number}[], images: number}>}
 *   Texts have no spaces, which poppler only guesses at. `images` counts
 *   the bitmaps, which a sharp figure has none of.
 */
export async function print(page, options = {}) {
  const path = join(scratch, 'printed.pdf');
  await page.pdf({ path, format: 'A4', ...options });
  const texts = String(poppler('pdftotext', '-raw', path, '-')).split('\f').slice(0, -1);
  const sheets = texts.map((text, i) => {
    const number = String(i + 1);
    const png = poppler('pdftoppm', '-png', '-r', '50', '-f', number, '-l', number, path);
    return { text: text.replace(/\s/g, ''), ...inkIn(png) };
  });
  const headingLines = 2;
  const listed = String(poppler('pdfimages', '-list', path)).trim().split('\n');
  return { sheets, images: listed.length - headingLines };
}
