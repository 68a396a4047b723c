// The page uses nothing that its oldest browsers lack, by MDN's compatibility data. ESLint's
// plugin for this does not know the types of values, and so passes most methods, and URL.parse.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import ts from 'typescript';
import { inRepository } from './browser.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** docs/browsers.md states these, and boot.js tells older ones. */
const OLDEST = { chrome: 108, firefox: 121, safari: 16.4, safari_ios: 16.4 };

/** What is newer than that, but is used, with its members, only where the page can do without. */
const OPTIONAL = [
  'Clipboard.write', // The dialog then shows the image, to be copied by hand.
  'ClipboardItem',
  'VideoEncoder', // The dialog then offers no video.
  'VideoFrame',
  'EncodedVideoChunk',
  'round()', // Heights are then not whole pixels.
  'field-sizing', // The footer's menus are then wider.
  '@page', // The browser then chooses the paper's margins.
  'scrollbar-width',
  'user-select', // It is also given with its prefix.
  ':-webkit-slider-thumb', // Safari has had it for far longer than the data says.
];

const PAGE = inRepository('web/page');
const filesEnding = (ending) =>
  readdirSync(PAGE).filter((name) => name.endsWith(ending)).map((name) => join(PAGE, name));

/** Whether a feature came to some browser only after its oldest version. */
function isTooNew(feature) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const versions = [feature?.__compat?.support[browser] ?? []].flat()
      .filter((support) => !support.flags && !support.prefix && !support.alternative_name)
      .map((support) => parseFloat(String(support.version_added).replace('≤', '')))
      .filter(Number.isFinite);
    return versions.length > 0 && Math.min(...versions) > oldest;
  });
}

/** The names of those features, each a name and its data, that are too new. */
const tooNew = (features) =>
  [...new Set(features.filter(([, feature]) => isTooNew(feature)).map(([name]) => name))];

const builtIn = (name) => data.api[name] ?? data.javascript.builtins[name];

/** The feature that an identifier stands for, given where the browser's types declare it. */
function featureOf(identifier, declaration, checker) {
  const { parent, text } = identifier;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === identifier;
  if (!isMember) return [text, builtIn(text) ?? data.api.Window[text]];

  // The types may declare a member in a mixin, which the data does not have.
  const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const owners = [declaration.parent.name?.text, type.symbol?.name, parent.expression.getText()];
  for (const fullName of [...owners, 'HTMLElement', 'Element'].filter(Boolean)) {
    const owner = fullName.replace(/^Readonly|Constructor$/, '');
    const feature = builtIn(owner)?.[text] ?? builtIn(owner)?.[`${text}_static`];
    if (feature) return [`${owner}.${text}`, feature];
  }
  return [text, undefined];
}

/** The browser's features that some scripts use. */
function scriptFeatures(paths) {
  const options = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram([...paths, inRepository('web/types.d.ts')], options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) => program.isSourceFileDefaultLibrary(node.getSourceFile());
  const features = [];
  function visit(node) {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const declaration = symbol?.declarations?.find(isBuiltIn);
    if (declaration) features.push(featureOf(node, declaration, checker));
    ts.forEachChild(node, visit);
  }
  for (const path of paths) visit(program.getSourceFile(path));
  return features;
}

/** The properties, selectors, functions and at-rules of a style sheet. */
function styleFeatures(css) {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const find = (pattern, lookUp) =>
    [...css.matchAll(pattern)].map(([whole, name]) => [whole, lookUp(name)]);
  return [
    ...find(/(?<=[{;]\s*)([a-z-]+)(?=:)/g, (name) => properties[name]),
    ...find(/:([a-z-]+)/g, (name) => selectors[name]),
    ...find(/@([a-z-]+)/g, (name) => atRules[name]),
    ...find(/([a-z-]+)\(/g, (name) => types[name] ?? types.color[name])
      .map(([start, feature]) => [`${start})`, feature]),
  ];
}

test('features that are too new are found', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'infotrail-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = join(folder, 'new.js');
  writeFileSync(script, "URL.parse(''); [1].toSorted(); [1].at(0); document.body.showPopover();");
  assert.deepEqual(
    tooNew(scriptFeatures([script])), ['URL.parse', 'Array.toSorted', 'HTMLElement.showPopover']);

  const css = '@scope { a:has(b):user-valid { field-sizing: content; color: light-dark(a, b) } }';
  assert.deepEqual(
    tooNew(styleFeatures(css)), ['field-sizing', ':user-valid', '@scope', 'light-dark()']);
});

test("the page's scripts and styles need nothing newer than the oldest browsers", () => {
  const css = filesEnding('.css').map((path) => readFileSync(path, 'utf8')).join('\n');
  const used = tooNew([...scriptFeatures(filesEnding('.js')), ...styleFeatures(css)]);
  const isOptional = (name) => OPTIONAL.includes(name) || OPTIONAL.includes(name.split('.')[0]);
  assert.deepEqual(used.filter((name) => !isOptional(name)), []);
});
