// Word processors and PDFs put control characters into copied text. Nobody can see them to take
// them out, and the server refuses them.

const BREAKS = /[\v\f\x85]/g;
const UNSEEN = /[\0-\x08\x0e-\x1f\x7f-\x9f]/g;

/** Listen in the capturing phase, so that each field's own listener reads the clean text.
 * @param {Event} event */
export function takeOutControls({ target: field }) {
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  const lineBreak = field instanceof HTMLTextAreaElement ? "\n" : " ";
  const clean = (/** @type {string} */ text) => text.replace(BREAKS, lineBreak).replace(UNSEEN, "");
  const { value, selectionEnd } = field;
  if (selectionEnd === null || clean(value) === value) return;
  const caret = clean(value.slice(0, selectionEnd)).length;
  field.value = clean(value);
  field.setSelectionRange(caret, caret);
}
