// The paper's three agents as a plain JavaScript loop on typed arrays: the
// baseline for the engine's speed. It follows the default rules (walls, prizes
// may appear under the agent, no starting counts) on a world of unit prizes.

let spare = NaN;

/**
 * Draws a standard normal number by the polar method, two at a time.
 * @returns {number}
 */
function normal() {
  if (!Number.isNaN(spare)) {
    const second = spare;
    spare = NaN;
    return second;
  }
  for (;;) {
    const u = 2 * Math.random() - 1;
    const v = 2 * Math.random() - 1;
    const s = u * u + v * v;
    if (s > 0 && s < 1) {
      const scale = Math.sqrt((-2 * Math.log(s)) / s);
      spare = v * scale;
      return u * scale;
    }
  }
}

/**
 * Plays independent runs of one agent.
 * @param {"max" | "noisy" | "randml"} agent
 * @param {ArrayLike<number>} rates Each cell's chance of gaining its prize in a cycle.
 * @param {number} cycles The length of a run.
 * @param {number} runs
 * @returns {number} The mean total reward of a run.
 */
export function simulate(agent, rates, cycles, runs) {
  const noisy = agent === 'noisy';
  const sampling = agent === 'randml';
  if (!noisy && !sampling && agent !== 'max') {
    throw new Error(`unknown agent ${agent}; the baseline has max, noisy and randml`);
  }
  const cells = rates.length;
  const rate = Float64Array.from(rates);
  const full = new Uint8Array(cells);
  const tries = new Int32Array(3 * cells);
  const hits = new Int32Array(3 * cells);
  const means = new Float64Array(3 * cells);
  let total = 0;

  for (let run = 0; run < runs; run++) {
    for (const array of [full, tries, hits, means]) array.fill(0);
    let cell = cells >> 1;
    for (let cycle = 0; cycle < cycles; cycle++) {
      for (let i = 0; i < cells; i++) {
        if (full[i] === 0 && rate[i] > 0 && Math.random() < rate[i]) full[i] = 1;
      }

      let action = 0;
      let best = -Infinity;
      let ties = 0;
      for (let z = 0; z < 3; z++) {
        let score = means[3 * cell + z];
        if (score > 0 && score < 1) {
          if (noisy) score += Math.sqrt(score * (1 - score)) * normal();
          else if (sampling) score = Math.random() < score ? 1 : 0;
        }
        if (score > best) {
          best = score;
          action = z;
          ties = 1;
        } else if (score === best && Math.random() * ++ties < 1) {
          action = z;
        }
      }

      const pair = 3 * cell + action;
      cell = Math.min(Math.max(cell + action - 1, 0), cells - 1);
      const reward = full[cell];
      full[cell] = 0;
      total += reward;
      hits[pair] += reward;
      means[pair] = hits[pair] / ++tries[pair];
    }
  }
  return total / runs;
}
