// The page's modules import one another one way, so each can be read after those that it uses.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';
import ts from 'typescript';

/** The modules that a script imports, at once or on demand. */
function importsIn(source) {
  const { importedFiles } = ts.preProcessFile(source, true, true);
  return importedFiles.map(({ fileName }) => fileName.replace('./', ''));
}

/** A chain of imports that comes back to its start, or undefined if there is none. */
function findCircle(importsOf) {
  const cleared = new Set();
  function search(name, path) {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    for (const imported of importsOf[name]) {
      const circle = search(imported, [...path, name]);
      if (circle) return circle;
    }
    cleared.add(name);
    return undefined;
  }
  return Object.keys(importsOf)
    .map((name) => search(name, []))
    .find(Boolean);
}

test('a circle is found, also through an import on demand', () => {
  const importsOf = {
    'a.js': importsIn("import { b } from './b.js';"),
    'b.js': importsIn("export const b = () => import('./a.js');"),
  };
  assert.deepEqual(findCircle(importsOf), ['a.js', 'b.js', 'a.js']);
});

test("no circle runs through the page's modules", () => {
  const folder = new URL('../page/', import.meta.url);
  const importsOf = {};
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.js'))) {
    importsOf[name] = importsIn(readFileSync(new URL(name, folder), 'utf8'));
  }
  assert.ok(importsOf['header.js'].includes('help.js'));
  assert.equal(findCircle(importsOf)?.join(' → '), undefined);
});
