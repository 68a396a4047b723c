// What Enter, Tab and Backspace do to code. Each function takes the text with its selection, and
// gives the edit to make.

const INDENT = '    ';

/** A line that opens a block ends in a colon, perhaps before a comment. */
const OPENS_BLOCK = /^[^#]*:\s*(#.*)?$/;
/** Up to one level of indent, at the start of each line. */
const FIRST_LEVEL = /^( {1,4}|\t)/gm;

/**
 * The part of the selection's first line that comes before it.
 * @param {TextSelection} selection
 */
function lineBefore({ text, start }) {
  const before = text.slice(0, start);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/**
 * Code that came indented with tabs goes on with them.
 * @param {string} text
 */
const indentIn = (text) => (/^\t/m.test(text) ? '\t' : INDENT);

/**
 * Starts a line as far in as the last, or one level further after a colon.
 * @param {TextSelection} selection
 * @returns {TextEdit}
 */
export function newLine(selection) {
  const { text, start, end } = selection;
  const line = lineBefore(selection);
  const indent = line.slice(0, line.length - line.trimStart().length);
  const deeper = OPENS_BLOCK.test(line) ? indentIn(text) : '';
  return { start, end, text: `\n${indent}${deeper}` };
}

/**
 * Changes the whole lines that the selection touches, and keeps it on the same words.
 * @param {TextSelection} selection
 * @param {(lines: string) => string} change
 * @returns {TextEdit}
 */
function changeLines(selection, change) {
  const { text } = selection;
  const isCaret = selection.start === selection.end;
  const start = selection.start - lineBefore(selection).length;
  // A selection that ends at the start of a line does not touch that line.
  const end = `${text}\n`.indexOf('\n', isCaret ? selection.end : selection.end - 1);
  const changed = change(text.slice(start, end));
  const movedEnd = Math.max(start, selection.end + changed.length - (end - start));
  return { start, end, text: changed, select: [isCaret ? movedEnd : start, movedEnd] };
}

/** @param {TextSelection} selection */
export function indentLines(selection) {
  return changeLines(selection, (lines) => lines.replace(/^/gm, indentIn(selection.text)));
}

/** @param {TextSelection} selection */
export function outdentLines(selection) {
  return changeLines(selection, (lines) => lines.replace(FIRST_LEVEL, ''));
}

/**
 * Where only spaces come before the caret, goes back to the last level of indent.
 * @param {TextSelection} selection
 * @returns {TextEdit | undefined}
 */
export function removeIndent(selection) {
  const { start, end } = selection;
  const line = lineBefore(selection);
  if (start !== end || !/^ +$/.test(line)) return undefined;
  const spaces = line.length % INDENT.length || INDENT.length;
  return { start: start - spaces, end, text: '' };
}
