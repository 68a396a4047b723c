// A text area for code, with line numbers and a mark on one line. It lies over an unseen copy of
// its text, which has an element for each line. So the numbers keep to their lines as those wrap.
import { h, setText } from './dom.js';
import { indentLines, newLine, outdentLines, removeIndent } from './indent.js';

/** Pressing one of these does not end what Escape began, so Shift+Tab can leave too. */
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/**
 * What a key does in place of its usual effect, if anything.
 * @param {KeyboardEvent} event
 * @param {TextSelection} selection
 * @returns {TextEdit | undefined}
 */
function editFor({ key, shiftKey, ctrlKey, metaKey, altKey }, selection) {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === 'Tab') return shiftKey ? outdentLines(selection) : indentLines(selection);
  if (key === 'Backspace') return removeIndent(selection);
  return undefined;
}

export class CodeField {
  #area = h('textarea', {
    id: 'code-text',
    rows: 1,
    dir: 'ltr',
    spellcheck: false, // On iOS this also turns off curly quotes.
    autocomplete: 'off',
    placeholder: 'Choose a starting point, or write your own.',
    'aria-label': 'Code',
    'aria-describedby': 'code-problem code-keys',
  });
  #lines = h('div', { className: 'lines', 'aria-hidden': true });
  element = h('div', { className: 'code-field' }, h('div', {}, this.#lines, this.#area));
  #markedLine = 0;
  /** After Escape, Tab moves the focus as it does elsewhere. */
  #letsTabLeave = false;
  /** Chromium reports each line of an edit that this field makes, and one report is enough. */
  #isApplying = false;
  #edited;

  /** @param {(text: string) => void} edited Called after each change that the user makes. */
  constructor(edited) {
    const area = this.#area;
    area.setAttribute('autocapitalize', 'off');
    area.setAttribute('autocorrect', 'off');
    this.#edited = edited;
    area.oninput = () => this.#onInput();
    area.onkeydown = (event) => this.#onKey(event);
    // A phone's keyboard does not say which key was pressed, but it does say what that will do.
    area.onbeforeinput = (event) => {
      if (event.inputType !== 'insertLineBreak' || !event.cancelable) return;
      event.preventDefault();
      this.#apply(newLine(this.#selection()));
    };
    area.onblur = () => {
      this.#letsTabLeave = false;
    };
    this.#copyLines();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  /**
   * Shows a text from elsewhere. The browser's own Undo starts again from there.
   * @param {string} text
   */
  show(text) {
    if (this.#area.value === text) return;
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#copyLines();
  }

  /**
   * Replaces all of the text as if the user had, so that the browser's own Undo takes it back.
   * @param {string} text
   */
  replace(text) {
    this.focus();
    this.#apply({ start: 0, end: this.#area.value.length, text, select: [0, 0] });
    this.element.scrollTop = 0;
  }

  /** @param {number} line From 1. With 0, none is marked. */
  mark(line) {
    this.#lines.children[this.#markedLine - 1]?.classList.remove('marked');
    this.#lines.children[line - 1]?.classList.add('marked');
    this.#markedLine = line;
    this.#area.ariaInvalid = line > 0 ? 'true' : null;
  }

  /** The browser's own scrollIntoView would also scroll a host page. */
  scrollToMark() {
    const line = this.#lines.children[this.#markedLine - 1];
    if (!(line instanceof HTMLElement)) return;
    this.element.scrollTop = line.offsetTop - (this.element.clientHeight - line.offsetHeight) / 2;
  }

  /** @returns {TextSelection} */
  #selection() {
    const { value, selectionStart, selectionEnd } = this.#area;
    return { text: value, start: selectionStart, end: selectionEnd };
  }

  /** @param {TextEdit} edit */
  #apply({ start, end, text, select }) {
    const area = this.#area;
    if (area.value.slice(start, end) !== text) {
      area.setSelectionRange(start, end);
      this.#isApplying = true;
      // No newer way of changing the text keeps the browser's own Undo.
      document.execCommand(text ? 'insertText' : 'delete', false, text);
      this.#isApplying = false;
      this.#onInput();
    }
    if (select) area.setSelectionRange(...select);
  }

  #onInput() {
    if (this.#isApplying) return;
    this.#copyLines();
    this.#edited(this.#area.value);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const isRun = key === 'Enter' && (event.ctrlKey || event.metaKey);
    const isSecondEscape = key === 'Escape' && this.#letsTabLeave;
    if (isRun || isSecondEscape) return;
    event.stopPropagation(); // The page's own keys, and its Undo, are not for typing.

    const leaves = key === 'Tab' && this.#letsTabLeave;
    if (!MODIFIERS.includes(key)) this.#letsTabLeave = key === 'Escape';
    const edit = leaves || event.isComposing ? undefined : editFor(event, this.#selection());
    if (!edit) return;
    event.preventDefault();
    this.#apply(edit);
  }

  #copyLines() {
    const texts = this.#area.value.split('\n');
    const lines = /** @type {HTMLElement[]} */ ([...this.#lines.children]);
    for (const spare of lines.slice(texts.length)) spare.remove();
    texts.forEach((text, i) => setText(lines[i] ?? this.#lines.appendChild(h('div')), text));
  }
}
