// The numbers in the pictures of theory, duality and the value of information can be clicked and
// typed.
import assert from 'node:assert/strict';
import test from 'node:test';
import { api, button, DESKTOP, keyOf, open, SMALL, until } from './harness.js';

/**
 * Clicks a number near the right of its target, where it is written, types another and applies it.
 */
async function type(page, name, text, field) {
  const target = page.getByRole('button', { name });
  const { width, height } = await target.boundingBox();
  await target.click({ position: { x: width - 5, y: height / 2 } });
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(field).fill(text);
  await button(page, 'Apply').click();
  await dialog.waitFor({ state: 'hidden' });
}

for (const viewport of [DESKTOP, SMALL]) {
  test(`β, I and U can be typed in Theory, at ${viewport.width} pixels`, async (t) => {
    const page = await open(t, 'view=theory&units=bits', { viewport });
    await type(page, 'Type the expected utility U', '1.25', 'U');
    assert.equal(await keyOf(page, 'mean'), '1.25');
    await type(page, 'Type the inverse temperature β', '-2', 'β');
    assert.equal(await keyOf(page, 'beta'), '-2');
    await type(page, 'Type the information I', '0.5', 'I (bits)');
    assert.ok(Math.abs((await keyOf(page, 'info')) - Math.LN2 / 2) < 1e-12);
    assert.equal(await keyOf(page, 'branch'), 'lower');
  });
}

test('the radius can be typed in Duality', async (t) => {
  const page = await open(t, 'view=duality');
  await type(page, 'Type the information I', '0.35', 'I (nats)');
  assert.equal(await keyOf(page, 'info'), '0.35');
});

test('three chances stay as they are typed, in either order', async (t) => {
  const page = await open(t, 'view=channel&utility=1,0;0,1;2,3&states=rain,dry,snow');
  for (const [name, chance] of [
    ['State 1', '0.2'],
    ['State 2', '0.7'],
    ['State 3', '0.1'],
  ]) {
    await type(page, new RegExp(`^${name}`), chance, /Prior chance .* makes up the difference/);
  }
  assert.equal(await keyOf(page, 'prior'), '0.2,0.7,0.1');
  for (const [name, chance] of [
    ['snow', '50%'],
    ['dry', '10%'],
    ['rain', '40%'],
  ]) {
    await type(page, `Type the chance of ${name}`, chance, 'Prior chance');
  }
  assert.equal(await keyOf(page, 'prior'), '0.4,0.1,0.5');
});

test('where the optimum lies on the prior, a drag moves the prior', async (t) => {
  const page = await open(t, 'view=theory&beta=0');
  const { x, y, width, height } = await page.getByRole('slider', { name: 'prior ν' }).boundingBox();
  await page.mouse.move(x + width / 2 + 3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await until(async () => (await api(page, 'readout')).prior[2] > 0.4);
  assert.equal(await keyOf(page, 'beta'), '0');
});
