// A seeded random walk through all the controls. SEED and STEPS choose another.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, button, exported, keyOf, open, settle, SMALL, until } from './harness.js';
import { walker } from './walker.js';

const { SEED = 1, STEPS = 60 } = process.env;

/** The numbers and the picture, at rest. The picture's file also holds its description and spec. */
const shown = async (page) => ({
  svg: String(await exported(page, 'svg', SMALL)),
  readout: await api(page, 'readout'),
});

/** The id of the history's present step, as the page saves it for a reload. */
const stepOf = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    const { steps, index } = JSON.parse(sessionStorage.getItem(`infotrail-${history.state.visit}`));
    return steps[index].id;
  });

const withoutClock = (spec) => spec.replace(/&(at|play)=\d+/g, '');

/** All that Undo must bring back. Of a scene that plays, that is all but the cycle. */
async function sceneOf(page, plays) {
  const spec = await api(page, 'get');
  if (plays) return { spec: withoutClock(spec) };
  return { spec, ...(await shown(page).catch(({ message }) => ({ refused: message }))) };
}

/** Presses Undo or Redo until the history is at a step. */
async function travel(page, name, id) {
  while ((await stepOf(page)) !== id) {
    assert.equal(await button(page, name).isEnabled(), true, `${name} cannot reach step ${id}`);
    await button(page, name).press('Enter');
    await settle(page);
  }
}

test('whatever is done, nothing fails, Undo undoes it, and the address reopens it', async (t) => {
  const [page, other] = [
    await open(t, '', { viewport: SMALL }),
    await open(t, 'play=0', { viewport: SMALL }),
  ];
  const step = walker(page, Number(SEED));
  const done = [];
  const look = async () => {
    const plays = (await keyOf(page, 'play')) === '1';
    return { id: await stepOf(page), plays, scene: await sceneOf(page, plays) };
  };
  let [compared, undone] = [0, 0];
  for (let i = 1; i <= Number(STEPS); i++) {
    const before = await look();
    done.push(await step());
    const message = await page.locator('#message-text').textContent();
    assert.doesNotMatch(message, /engine stopped|fault|could not be opened/, done.join('\n'));

    const after = await look();
    const wasUndo = /^(history|notice)/.test(done.at(-1));
    if (after.id !== before.id && !wasUndo) {
      for (const [name, { id, plays, scene }] of [
        ['Undo', before],
        ['Redo', after],
      ]) {
        await travel(page, name, id);
        assert.deepEqual(await sceneOf(page, plays), scene, `${name} after:\n${done.join('\n')}`);
      }
      undone++;
    } else if (!wasUndo) {
      assert.equal(
        withoutClock(after.scene.spec),
        withoutClock(before.scene.spec),
        `no step for:\n${done.join('\n')}`,
      );
    }
    // No link holds imported data, which the single file saves beside the spec.
    if (i % 4 || (await keyOf(page, 'data'))) continue;

    const spec = await api(page, 'pause');
    await until(() =>
      page.evaluate((now) => location.hash === new URL(`#${now}`, location.href).hash, spec),
    );
    await api(other, 'open', page.url());
    assert.deepEqual(await shown(other), await shown(page), `${spec} after:\n${done.join('\n')}`);
    compared++;
  }
  assert.ok(compared >= STEPS / 8, `only ${compared} links were compared`);
  assert.ok(undone >= STEPS / 4, `only ${undone} steps were undone`);
});
