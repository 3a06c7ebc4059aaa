// What surrounds every screen: the bar at the top, dialogs and refusals.

import { t } from "../language.js";
import { act, element, html, nothing } from "../page.js";
import { load, save } from "../storage.js";
import { icon } from "./icons.js";

export function applyTheme() {
  document.documentElement.dataset.theme = load("theme", "");
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = load("theme", system) === "dark" ? "light" : "dark";
  save("theme", next === system ? null : next);
  applyTheme();
}

/** @param {string} [title] The screen's heading, if it has none of its own. @param {unknown} [tools] */
export function topBar(title, tools) {
  return html`<header class="top-bar">
    <a class="brand" href="#/" aria-label=${t("Linkhall, home")}>
      <img src="web/icon.svg" alt="" width="36" height="36" />${title ? nothing : "Linkhall"}
    </a>
    ${title ? html`<h1 tabindex="-1" dir="auto">${title}</h1>` : nothing}
    <div class="tools">${tools}${iconButton("theme", t("Switch between light and dark"), switchTheme)}</div>
  </header>`;
}

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} press */
export function iconButton(name, label, press) {
  return html`<button type="button" class="round" aria-label=${label} title=${label} @click=${act(press)}>
    ${icon(name)}
  </button>`;
}

/** @param {string} label @param {() => unknown} press @param {string} [look] */
export function button(label, press, look = "") {
  return html`<button type="button" class="button ${look}" @click=${act(press)}>${label}</button>`;
}

/** @param {string} id */
export function dialogOf(id) {
  return /** @type {HTMLDialogElement} */ (element(`#${id}`));
}

/** @param {string} id @param {string} title @param {unknown} content */
export function dialog(id, title, content) {
  return html`<dialog id=${id} aria-labelledby="${id}-title" closedby="any">
    <div class="dialog-top">
      <h2 id="${id}-title">${title}</h2>
      ${iconButton("close", t("Close"), () => dialogOf(id).close())}
    </div>
    ${content}
  </dialog>`;
}

/** The region is always there, since screen readers miss one that arrives with its text.
 * @param {string} why */
export function refusal(why) {
  return html`<div role="alert">${why ? html`<p class="refusal">${icon("warning")}<span>${why}</span></p>` : nothing}</div>`;
}

/** Something above the table that asks for a choice. @param {string} text @param {unknown} choices */
export function notice(text, choices) {
  return html`<div class="notice row"><p>${text}</p>${choices}</div>`;
}

/** @param {string} message @param {unknown} [more] */
export function deadEnd(message, more) {
  return html`${topBar()}
    <main class="narrow stack">
      <h1 tabindex="-1">${message}</h1>
      ${more}
      <p><a class="button primary" href="#/">${t("Back to the hall")}</a></p>
    </main>`;
}

/** A text to hand on, with a button that copies it. @param {string} label @param {string} text */
export function copyable(label, text) {
  const copy = async (/** @type {Event} */ event) => {
    const pressed = /** @type {HTMLButtonElement} */ (event.currentTarget);
    pressed.parentElement?.querySelector("input")?.select();
    // Plain http has no `navigator.clipboard`.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    pressed.textContent = copied ? t("Copied") : t("Selected");
    setTimeout(() => (pressed.textContent = t("Copy")), 2000);
  };
  return html`<div class="inline-form">
    <label class="field"><span>${label}</span><input class="code" readonly .value=${text} /></label>
    <button type="button" class="button" aria-live="polite" @click=${copy}>${t("Copy")}</button>
  </div>`;
}
