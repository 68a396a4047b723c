// What the two containers of video share: bytes of numbers and text, and the codes of colours.

/**
 * A whole number in so many bytes, the highest first.
 * @param {number} size
 * @param {number} value
 */
export const unsigned = (size, value) =>
  Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** (size - 1 - i)) % 256);

/** @param {string} text */
export const ascii = (text) => [...new TextEncoder().encode(text)];

/**
 * The codes of ITU-T H.273, by the names that browsers use.
 * @type {Record<string, number>}
 */
const CODES = { 'bt709': 1, 'bt470bg': 5, 'smpte170m': 6, 'iec61966-2-1': 13 };
const UNSPECIFIED = 2;

/**
 * How the encoder stored colours. A player that is not told guesses by the picture's size, and a
 * wrong guess shifts the agents' colours.
 * @param {VideoDecoderConfig} config
 */
export function colorCodes({ colorSpace }) {
  return {
    primaries: CODES[colorSpace?.primaries ?? ''] ?? UNSPECIFIED,
    transfer: CODES[colorSpace?.transfer ?? ''] ?? UNSPECIFIED,
    matrix: CODES[colorSpace?.matrix ?? ''] ?? UNSPECIFIED,
    isFullRange: Boolean(colorSpace?.fullRange),
  };
}
