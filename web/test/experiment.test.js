// The Experiment view's settings, whose fields and options follow the kind of experiment.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, open, openSettings, unfoldSettings } from './harness.js';

test('the settings lead from a row of cells to a parameter study on a bandit', async (t) => {
  const page = await open(t, 'view=experiment&runs=10&cycles=50');
  await openSettings(page);
  assert.equal(await page.locator('#key-arms').count(), 0);

  await page.locator('#key-kind').selectOption('bandit');
  await page.locator('#key-panels-regret').waitFor();
  assert.equal(await page.locator('#key-arms').inputValue(), '0.2,0.6,0.8');
  assert.equal(await page.locator('#key-world').count(), 0);

  await page.locator('#key-against').selectOption({ label: 'Optimist' });
  await becomes(page, 'against', 'optimist');

  await unfoldSettings(page);
  await page.locator('#key-vary-epsilon').check();
  await page.locator('#key-values').fill('2, 3');
  await page.locator('#key-values').press('Enter');
  await page.locator('#key-values-problem', { hasText: 'epsilon is from 0 to 1' }).waitFor();
  await page.locator('#key-values').fill('0, 0.1, 1');
  await page.locator('#key-values').press('Enter');
  await becomes(page, 'values', '0,0.1,1');
});
