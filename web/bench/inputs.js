// Made-up files and tables of any size, from a fixed sequence of numbers.

/**
 * A number in [0, 1) that looks random.
 * @param {number} i
 */
export const scatter = (i) => Math.abs(Math.sin(i + 1) * 43758.5453) % 1;

/** @param {number} count */
export const utilities = (count) => Array.from({ length: count }, (_, i) => scatter(i).toFixed(2));

/**
 * A square table.
 * @param {number} side
 * @param {string} between What ends a row.
 */
export function square(side, between) {
  const cells = utilities(side * side);
  const rows = Array.from({ length: side }, (_, i) => cells.slice(i * side, (i + 1) * side));
  return rows.map((row) => row.join(',')).join(between);
}

/**
 * A file of continuous rewards for two agents.
 * @param {number} rows
 */
export function rewards(rows) {
  const agents = [
    { name: 'a', most: 1 },
    { name: 'b', most: 2 },
  ];
  const lines = Array.from({ length: rows }, (_, i) => {
    const { name, most } = agents[i % agents.length];
    return `${name},${(scatter(i) * most).toFixed(3)}\n`;
  });
  return `agent,reward\n${lines.join('')}`;
}
