// iOS gives a page on its Home Screen a storage of its own, so a seat travels in the address. The
// manifest names no `start_url`, which makes the icon open the address that it was added from.

import { t } from "../language.js";
import { html } from "../page.js";
import { topBar } from "../parts/frame.js";

/** @param {string} id @returns {import("../page.js").Screen} */
export function homeScreenGuide(id) {
  const draw = () => html`${topBar()}
    <main class="narrow stack">
      <h1 tabindex="-1">${t("Add Linkhall to your Home Screen")}</h1>
      <p>${t("Stay on this page, tap Share, and then “Add to Home Screen”. The new icon opens your seat. Turn on “Show a notification” there.")}</p>
      <p>${t("This page’s address holds your seat, so send it to nobody.")}</p>
      <p><button class="button primary" @click=${() => location.replace(`#/m/${id}`)}>${t("Back to the match")}</button></p>
    </main>`;
  return { title: () => "Linkhall", draw };
}
