// The box in which a pilot writes. It keeps its focus and caret only while it stays the same
// element, so draw it from the same place of the same template, whatever the partner does.

import { t, tn } from "../../language.js";
import { act, focus, html, live, nothing, typing, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";
import { prose } from "./prose.js";

/** @import { Draft } from "./draft.js" */

export const LONGEST = { passage: 10_000, paragraph: 2000, name: 120 };
const CARET = "linkhall:caret";

/** @type {{address: string, id: string, start: number, end: number} | null} From before a reload. */
let caret = null;
try {
  caret = JSON.parse(sessionStorage.getItem(CARET) ?? "null");
  sessionStorage.removeItem(CARET);
  addEventListener("pagehide", () => {
    const field = document.activeElement;
    if (!(field instanceof HTMLTextAreaElement)) return;
    const { id, selectionStart: start, selectionEnd: end } = field;
    sessionStorage.setItem(CARET, JSON.stringify({ address: location.hash, id, start, end }));
  });
} catch {
  // This browser keeps nothing.
}

/** @param {Draft} draft @param {string} label @param {number} most @param {() => void} [onInput] */
export function box(draft, label, most, onInput) {
  draft.resume();
  if (caret?.id === draft.id && caret.address === location.hash) queueMicrotask(restoreCaret);
  // No `maxlength`: it would silently cut a long paste.
  const over = [...draft.text].length - most;
  const input = (/** @type {Event} */ event) => (onInput?.(), draft.write(valueOf(event)));
  return html`<div class="field box">
    <label for=${draft.id}>${label}</label>
    <textarea id=${draft.id} rows=${most > LONGEST.name ? 3 : 1} dir="auto" .value=${live(draft.text)}
      @keydown=${submitOnEnter} @input=${act(input)}></textarea>
    <small aria-live="polite">${progress(draft)}</small>
    ${over > 0 ? html`<small>${tn("{n} character too long.", "{n} characters too long.", over)}</small>` : nothing}
    ${draft.inConflict ? conflict(draft) : nothing}
  </div>`;
}

/** A button takes no tap while its command is on its way, until its label changes.
 * @param {Draft} draft @param {string} label @param {unknown} may @param {string} [look] */
export function sendButton(draft, label, may, look = "") {
  return html`<button type="submit" class="button ${look}" ?disabled=${!may || draft.inConflict}>${draft.reworded ? t("Send this wording") : label}</button>`;
}

/** It brings back what the story says. @param {Draft} draft @param {string} [look] */
export function cancelButton(draft, look = "") {
  return draft.onItsWay ? nothing : button(t("Cancel"), () => confirmDiscard(draft), look);
}

/** Whether a box that would otherwise go away is still needed. @param {Draft} draft */
export function inUse(draft) {
  return draft.unsaved || document.activeElement?.id === draft.id;
}

/** Opens a box on what the story says. @param {Draft} draft */
export function revise(draft) {
  draft.write(draft.text);
  setTimeout(() => document.getElementById(draft.id)?.focus());
}

/** @param {Draft} draft */
export function confirmDiscard(draft) {
  if (draft.unsaved && draft.text.trim() && !confirm(t("Throw away what you typed?"))) return;
  draft.discard();
  if (inUse(draft)) focus("[data-refocus]");
}

function restoreCaret() {
  const field = caret && document.getElementById(caret.id);
  if (caret && field instanceof HTMLTextAreaElement) {
    field.closest("details")?.setAttribute("open", "");
    field.setSelectionRange(caret.start, caret.end);
    if (!typing()) field.focus();
  }
  caret = null;
}

/** A box of one line needs no Control key. @param {KeyboardEvent} event */
function submitOnEnter(event) {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.key !== "Enter" || event.isComposing) return;
  if (!(event.ctrlKey || event.metaKey || field.rows === 1)) return;
  event.preventDefault();
  const submit = field.form?.querySelector("[type=submit]");
  if (submit instanceof HTMLButtonElement) submit.click();
}

/** @param {Draft} draft */
function progress(draft) {
  if (draft.reworded)
    return t(
      "Your earlier wording is on its way. If you send this one, it takes that one’s place.",
    );
  return draft.onItsWay ? t("On its way …") : "";
}

/** @param {Draft} draft */
function conflict(draft) {
  const keep = (/** @type {string} */ text) => () => (draft.restart(text), focus(`#${draft.id}`));
  return html`<div class="note stack conflict" data-reveal="page">
    <b>${t("Meanwhile, this was saved:")}</b>
    ${prose(draft.saved)}
    <div class="row">
      ${button(t("Merge the two"), keep(`${draft.saved}\n\n${draft.text}`), "small primary")}
      ${button(t("Keep mine"), keep(draft.text), "small")}
      ${button(t("Keep that one"), () => confirmDiscard(draft), "small")}
    </div>
  </div>`;
}
