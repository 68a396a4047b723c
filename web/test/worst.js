// The links that ask the most of a tab while keeping within every limit.
import { scatter } from '../bench/inputs.js';

/**
 * @param {number} n
 * @param {(i: number) => string | number} item
 */
export const list = (n, item, separator = ',') =>
  Array.from({ length: n }, (_, i) => item(i)).join(separator);

/**
 * @param {number} rows
 * @param {number} columns
 */
const digits = (rows, columns) =>
  list(rows, (i) => list(columns, (j) => Math.floor(10 * scatter(i * columns + j))), ';');

const cells = (/** @type {string} */ rate) =>
  list(64, (i) => `${rate}x${(1 + 9 * scatter(i)).toFixed(4)}`);
const COSTLY =
  'panels=all&agents=gibbs,entropy,thompson,softmax,anneal,ucb,' +
  'gibbs:forget=0.01,thompson:forget=0.01';
const CHEAP = 'panels=all&agents=max,noisy,randml,uniform,egreedy,max,noisy,randml';
const RATES = `p=${list(32, (i) => (i + 1) / 32)}`;
const LONG = `${COSTLY}&world=${cells('0.5')}&cycles=1e7&window=50000&speed=100000`;

export const WORST = {
  'Most outcomes': `${COSTLY}&world=${cells('0.5')}&horizon=4&window=500`,
  'Longest run': `${LONG}&avoid=0.5`,
  'Longest run, joint lens': `${LONG}&lens=joint`,
  'Choice lens': `${COSTLY}&world=${cells('0.5')}&lens=choice&window=5&strength=0&cycles=1e5`,
  'Most jagged trails': `${COSTLY}&window=3&strength=0&cycles=1e5&at=90000`,
  'Fullest cloud': `${CHEAP}&runs=1000&cycles=600`,
  'Most moves':
    `world=${cells('0.5')}&agents=you,gibbs,entropy,thompson&cycles=1e5` +
    `&moves=${'LRS'.repeat(21000)}`,
  'Most arms':
    `view=bandit&panels=all&agents=optimist,klucb,imed,gibbs,thompson,randml,entropy,ucb` +
    `&levels=${list(65, (i) => i)}&arms=${digits(64, 65)}&runs=10000&cycles=1e5`,
  'Longest bandit': `view=bandit&${CHEAP}&runs=120&cycles=1e7&speed=100000`,
  'Most worlds':
    `view=experiment&${COSTLY}&world=${cells('p')}&versus=${cells('p')}` +
    `&${RATES}&runs=2&cycles=500`,
  'Most runs': `view=experiment&${CHEAP}&${RATES}&runs=10000&cycles=10`,
  'Most utilities': `view=theory&panels=all&info=1&utility=${digits(1, 32000)}`,
  'Most utilities at another α':
    `view=theory&panels=all&alpha=10&info=1` + `&utility=${list(256, (i) => i)}`,
  'Lopsided triangle': 'view=theory&panels=all&alpha=10&prior=1,1e-6,1e-3',
  'Lopsided ball': 'view=duality&alpha=10&prior=0.98,0.019,0.001',
  'Smallest ball': 'view=duality&alpha=0&info=1e-9',
  'Largest table': `view=channel&utility=${digits(512, 62)}&mean=8`,
  'Most names':
    `view=channel&utility=${digits(512, 12)}` + `&states=${list(512, (i) => 'Wi+'.repeat(12) + i)}`,
};

/**
 * @param {number} n
 * @param {number} first The code point of the first letter.
 */
const titled = (n, first) =>
  `play=0&title=${encodeURIComponent(list(n, (i) => String.fromCodePoint(first + i), ''))}`;

/** Links with the most text in fonts other than the typeface. */
export const MUCH_TEXT = {
  '120 Chinese characters': titled(120, 0x9e1f),
  '100 different emoji': titled(100, 0x1f400),
};
