// Made-up files and tables of any size, from a fixed sequence of numbers.

/** A number in [0, 1) that looks random. @param {number} i */
export const scatter = (i) => Math.abs(Math.sin(i + 1) * 43758.5453) % 1;

/** @param {number} count */
export const utilities = (count) => Array.from({ length: count }, (_, i) => scatter(i).toFixed(2));

/** A square table. @param {number} side @param {string} between What ends a row. */
export const square = (side, between) => utilities(side * side).map((x, i) => (i % side ? ',' : i ? between : '') + x).join('');

/** A file of continuous rewards for two agents. @param {number} rows */
export const rewards = (rows) => `agent,reward\n${Array.from({ length: rows }, (_, i) => `${'ab'[i % 2]},${(scatter(i) * (1 + (i % 2))).toFixed(3)}\n`).join('')}`;
