// Which language the page speaks: the one chosen here, or else the browser's.

import { asProblem, hall, reconnect } from "../api.js";
import { loadCatalogue } from "../catalogue.js";
import { language, t, tagOf, useLanguage } from "../language.js";
import { html, nothing, redraw } from "../page.js";
import { load, save } from "../storage.js";
import { capital } from "../wording.js";
import { refusal } from "./frame.js";

let offered = ["en"];
let switching = false;
let problem = "";

export async function pickLanguage() {
  const asked = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  const learning = hall.server().then(({ languages }) => (offered = languages));
  // Every server has English, so its readers need not wait to hear what else there is.
  if ((load("language", "") || asked[1]) === "en") learning.then(redraw, () => {});
  else await learning;
  const code = [load("language", ""), ...asked].find((each) => offered.includes(each));
  // A page in English is better than none.
  await useLanguage(code ?? "en").catch(() => {});
  reconnect();
}

/** With no reload, since a browser that refuses storage would lose its seat. @param {string} code */
async function switchTo(code) {
  if (switching || code === language) return;
  [switching, problem] = [true, ""];
  try {
    await useLanguage(code);
    save("language", code);
    reconnect();
    dispatchEvent(new Event("hashchange")); // opens the screen anew, and so its history
    await loadCatalogue();
  } catch (error) {
    problem = asProblem(error).message;
  }
  switching = false;
  redraw();
}

/** In that language itself. @param {string} code */
export function languageName(code) {
  const tag = tagOf(code);
  return capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? code);
}

export function languageSwitch() {
  return html`<div class="row" role="group" aria-label=${t("Language")}>
      ${offered.map(
        (
          code,
        ) => html`<button type="button" class="chip" lang=${tagOf(code)} aria-pressed=${code === language}
          @click=${() => switchTo(code)}>${languageName(code)}</button>`,
      )}
      ${language === "en" ? nothing : html`<small class="quiet">${t("A language model made this translation.")}</small>`}
    </div>
    ${problem ? refusal(problem) : nothing}`;
}
