// Learn's cells open their editor from anywhere in their column.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, keyOf, open, PHONE, until } from './harness.js';

const cell = (page, name) => page.getByRole('button', { name });
const chance = (page) => page.getByLabel('Chance of a prize');

/** A point in the last agent's lane of the first column. */
async function lastLane(page, lanes) {
  const { x, y, width, height } = await cell(page, /^Cell 1:/).boundingBox();
  assert.ok(height > lanes * 24, `the column is only ${height} pixels tall`);
  return [x + width / 2, y + height * (1 - 0.5 / lanes)];
}

test("a click in an agent's lane edits that cell", async (t) => {
  const page = await open(t, 'play=0');
  await page.mouse.click(...(await lastLane(page, 3)));
  await chance(page).fill('0.25');
  await button(page, 'Apply').click();
  await until(async () => (await keyOf(page, 'world')) === '0.25,0.8,0,0.4x2,0.9x2');
});

test('so does a tap', async (t) => {
  const page = await open(t, 'play=0', { viewport: PHONE, hasTouch: true });
  await page.touchscreen.tap(...(await lastLane(page, 3)));
  assert.equal(await chance(page).inputValue(), '0.8');
});

test('once a run has played past the flip, the first cell is the one shown first', async (t) => {
  const page = await open(t, 'preset=flip&at=1499&play=0');
  await cell(page, 'Cell 1: chance 30%, prize 1').waitFor();
  await page.evaluate(() => infotrail.play());
  await cell(page, 'Cell 1: chance 90%, prize 2').click();
  assert.equal(await chance(page).inputValue(), '0.9');
  await chance(page).fill('0.6');
  await button(page, 'Apply').click();
  await cell(page, 'Cell 1: chance 60%, prize 2').waitFor();
  assert.equal(await keyOf(page, 'world'), '0.3,0.3,0.3,0.5x2,0.6x2');
});
