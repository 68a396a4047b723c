// Cycles a second through the page's own interface, against a plain JavaScript loop.
import { inRepository } from '../test/browser.js';
import { median, plainHost, round, row, scene, table, time, verdict, visit } from './tools.js';

const CYCLES = 1e7;
const ROUNDS = 3;

/** @param {import('./tools.js').Bench} bench */
export async function simulation(bench) {
  const host = await plainHost((name) => inRepository(`web/bench/${name}`));
  table(
    'Simulation',
    "The paper's three agents",
    'Infotrail',
    'JavaScript',
    'Ratio (budget 1)',
    '',
  );
  for (const [name, rates] of /** @type {const} */ ([
    ['p,0,p,0,p at p = 0.1', [0.1, 0, 0.1, 0, 0.1]],
    ['p,0,0,0,p at p = 0.5', [0.5, 0, 0, 0, 0.5]],
  ])) {
    const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
    await scene(bench, `world=${rates}&play=0`, (page) =>
      visit(bench, `${host.address}baseline.js`, async (other) => {
        for (let seed = 0; seed <= ROUNDS; seed++) {
          await page.bringToFront();
          ours.push(
            await page.evaluate(async (spec) => {
              const start = performance.now();
              await window.infotrail.set(spec);
              await window.infotrail.readout();
              return performance.now() - start;
            }, `seed=${seed}&cycles=${CYCLES}&at=${CYCLES}`),
          );
          await other.bringToFront();
          theirs.push(
            await other.evaluate(
              async ([cells, cycles]) => {
                const { simulate } = await import(location.href);
                const start = performance.now();
                for (const agent of ['max', 'noisy', 'randml']) simulate(agent, cells, cycles, 1);
                return performance.now() - start;
              },
              [rates, CYCLES],
            ),
          );
        }
      }),
    );
    const [a, b] = [ours, theirs].map((times) => (1e6 * median(times.slice(1))) / (3 * CYCLES));
    row(name, `${round(a)} ns a cycle`, `${round(b)} ns`, round(b / a), verdict(b >= a));
  }
  host.stop();

  const [total, stall] = await scene(bench, 'play=0', (page) =>
    page.evaluate(async () => {
      let [longest, last, done] = [0, performance.now(), false];
      const start = last;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        if (!done) port2.postMessage(0);
      };
      port2.postMessage(0);
      await window.infotrail.set('preset=trajectory-fig2&panels=all');
      await window.infotrail.export('csv');
      done = true;
      return [performance.now() - start, longest];
    }),
  );
  console.log(
    `\nThe paper's full experiment takes ${time(total)} in the page. ` +
      `Its longest stall is ${time(stall)} (budget 100 ms): ${verdict(stall <= 100)}.`,
  );
}
