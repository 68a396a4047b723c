// A seeded random walk through all the controls. SEED and STEPS choose another.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, exported, open, SMALL, until } from './harness.js';
import { walker } from './walker.js';

const { SEED = 1, STEPS = 60 } = process.env;

/** The numbers and the picture. The picture's file also holds its description and spec. */
const shown = async (page) => ({ svg: String(await exported(page, 'svg', SMALL)), readout: await api(page, 'readout') });

test('whatever is done there is no console error, and the address reopens what is on screen', async (t) => {
  const [page, other] = [await open(t, '', { viewport: SMALL }), await open(t, 'play=0', { viewport: SMALL })];
  const step = walker(page, Number(SEED));
  const done = [];
  let compared = 0;
  for (let i = 1; i <= Number(STEPS); i++) {
    done.push(await step());
    const message = await page.locator('#message-text').textContent();
    assert.doesNotMatch(message, /engine stopped|fault|could not be opened/, done.join('\n'));
    // No link holds imported data, which the single file saves beside the spec.
    if (i % 4 || await page.evaluate(async () => Boolean((await import('./store.js')).data))) continue;

    const spec = await api(page, 'pause');
    await until(() => page.evaluate((now) => location.hash === new URL(`#${now}`, location.href).hash, spec));
    await api(other, 'open', page.url());
    assert.deepEqual(await shown(other), await shown(page), `${spec} after:\n${done.join('\n')}`);
    compared++;
  }
  assert.ok(compared >= STEPS / 8, `only ${compared} links were compared`);
});
