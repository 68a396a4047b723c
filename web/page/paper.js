// Pictures for paper, in the shell and in <info-trail>. They are drawn before the paper's size is
// known, so a wide picture is drawn twice, and the styles choose by the width that it then has.

/** The widths to draw in for upright A4 or Letter, and for a slide, in CSS pixels. */
const UPRIGHT_WIDTH = 780;
const SLIDE_WIDTH = 1200;
/** The styles print the second picture, if there is one, in more room than this. */
const WIDE_ABOVE = 900;

/**
 * The sizes in which to draw a picture that keeps its height on paper.
 * @param {number} width On screen.
 * @param {number} height
 * @returns {StillSize[]}
 */
export function paperSizes(width, height) {
  const sizes = [{ width: Math.min(width, UPRIGHT_WIDTH), height }];
  if (width > WIDE_ABOVE) sizes.push({ width: Math.min(width, SLIDE_WIDTH), height });
  return sizes;
}

/**
 * The sizes for a picture that has a sheet to itself: upright, and on its side.
 * @type {StillSize[]}
 */
export const SHEET_SIZES = [
  { width: UPRIGHT_WIDTH, height: 560, maxHeight: 960 },
  { width: 1040, height: 600 },
];

/**
 * An <svg> element of the engine's text. An <img> would still be loading when the page is printed.
 * @param {string} svg
 */
export function svgElement(svg) {
  const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
  // Firefox leaves out what a <use> refers to when it prints the shell, so letters are copied in.
  for (const use of parsed.querySelectorAll('use')) {
    const glyph = parsed.getElementById(use.href.baseVal.slice(1));
    const letter = parsed.createElementNS(use.namespaceURI, 'path');
    letter.setAttribute('d', glyph?.getAttribute('d') ?? '');
    letter.setAttribute('transform', `translate(${use.getAttribute('x')})`);
    for (const { name, value } of use.attributes) {
      if (name.startsWith('fill')) letter.setAttribute(name, value);
    }
    use.replaceWith(letter);
  }
  return parsed.documentElement;
}
