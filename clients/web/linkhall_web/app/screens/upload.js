// A deck or a playset from the player's own disk.

import { hall, LinkhallError } from "../api.js";
import { t } from "../language.js";
import { html, nothing } from "../page.js";

/** @param {string} label @param {string} accept @param {string} hint */
export function fileField(label, accept, hint) {
  // Emptied first, so that choosing the same file again counts as a new choice.
  const empty = (/** @type {Event} */ { target }) => {
    /** @type {HTMLInputElement} */ (target).value = "";
  };
  return html`<label class="field wide">
    <span>${label}</span><input type="file" name="material" accept=${accept} @click=${empty} /><small>${hint}</small>
  </label>`;
}

/** @param {"deck" | "playset"} kind @param {File} file */
export async function readFile(kind, file) {
  // A browser will not read a file that has changed since it was chosen. In a request, that
  // would look like a lost connection.
  const bytes = await file.arrayBuffer().catch(() => {
    const why = t("{file} has changed since you chose it. Choose it again.", { file: file.name });
    throw new LinkhallError(`invalid_${kind}`, why, 422);
  });
  return new File([bytes], file.name, { type: file.type });
}

/** @param {"deck" | "playset"} kind @param {File} file @param {string} [language] A deck's. */
export async function upload(kind, file, language) {
  const copy = await readFile(kind, file);
  return kind === "deck" ? hall.uploadDeck(copy, { language }) : hall.uploadPlayset(copy);
}

/** @param {string[]} warnings */
export function uploadWarnings(warnings) {
  const note = html`<div class="note stack">
    <b>${t("The file can be played, but check this first:")}</b>
    ${warnings.map((warning) => html`<p>${warning}</p>`)}
  </div>`;
  return html`<div aria-live="polite">${warnings.length ? note : nothing}</div>`;
}
