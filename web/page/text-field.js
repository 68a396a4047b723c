// A text field that both the user and the engine write to. The engine's answers arrive at any
// moment, and must not change the effect of what the user types next.

/**
 * Connects a field, and returns the function that shows a value in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {(text: string) => unknown} commit Gets the text when the user has finished with it.
 * @returns {(value: string) => void}
 */
export function connectTextField(field, commit) {
  let isTyping = false;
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
    if (isTyping || isPartSelected) {
      postponed = value;
      return;
    }
    postponed = undefined;
    if (field.value === value) return;
    field.value = value;
    // Writing drops the selection, and the next key would then add to the text.
    if (isAllSelected) field.select();
  }

  field.addEventListener('input', () => {
    isTyping = true;
  });
  field.addEventListener('change', () => {
    isTyping = false;
    postponed = undefined;
    commit(field.value);
  });
  field.addEventListener('blur', () => {
    isTyping = false;
    if (postponed !== undefined) field.value = postponed;
    postponed = undefined;
  });
  return show;
}
