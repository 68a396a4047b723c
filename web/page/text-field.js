// A text field that both the user and the engine write to. The engine's answers arrive at any
// moment, and must not change the effect of what the user types next.

/**
 * The field in which the user is typing, and the text that it had before.
 * @type {{field: EventTarget | null, before?: string} | undefined}
 */
let typing;

/** @param {EventTarget | null} field */
const textOf = (field) => /** @type {HTMLInputElement} */ (field).value;

/**
 * Whether a field holds text that has been typed but not yet applied. Text that is as it was does
 * not count, since the browser reports no change for it.
 * @param {EventTarget | null} field
 */
export const hasUnappliedText = (field) =>
  typing?.field === field && typing.before !== textOf(field);

/** Lets the engine write to the field again. */
export function endTyping() {
  typing = undefined;
}

/** Follows the typing in all of the page's fields. */
export function watchTyping() {
  const first = { capture: true }; // before the fields' own listeners
  addEventListener('beforeinput', ({ target }) => {
    typing ??= { field: target, before: textOf(target) };
  }, first);
  // A slider, or text that the browser fills in, has no `beforeinput`.
  addEventListener('input', ({ target }) => {
    if (typing?.field !== target) typing = { field: target };
  }, first);
  addEventListener('keydown', ({ key, target }) => {
    if (key === 'Enter' && !hasUnappliedText(target)) endTyping();
  }, first);
  addEventListener('change', endTyping, first);
  addEventListener('focusout', endTyping, first);
}

/**
 * Connects a field, and returns the function that shows a value in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {(text: string) => unknown} commit Gets the text when the user has finished with it.
 * @returns {(value: string) => void}
 */
export function connectTextField(field, commit) {
  /**
   * A value that came while the user was at work, to be shown when the focus leaves.
   * @type {string | undefined}
   */
  let postponed;

  /** @param {string} value */
  function show(value) {
    const hasFocus = document.activeElement === field;
    const selected = Number(field.selectionEnd) - Number(field.selectionStart);
    const isAllSelected = hasFocus && selected === field.value.length;
    const isPartSelected = hasFocus && selected > 0 && !isAllSelected;
    if (typing?.field === field || isPartSelected) {
      postponed = value;
      return;
    }
    postponed = undefined;
    if (field.value === value) return;
    field.value = value;
    // Writing drops the selection, and the next key would then add to the text.
    if (isAllSelected) field.select();
  }

  field.addEventListener('change', () => {
    postponed = undefined;
    commit(field.value);
  });
  field.addEventListener('blur', () => {
    if (postponed !== undefined) field.value = postponed;
    postponed = undefined;
  });
  return show;
}
