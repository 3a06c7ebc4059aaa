// The pilots' wish to end the story before a clock is full.

import { t, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** Then it belongs in the dock, which is always in view. @param {Table} table @param {Api.RiseState} state */
export function isAskedToEnd(table, { wants_end }) {
  return wants_end.length > 0 && table.can("rise.end_story");
}

/** @param {Table} table @param {Api.RiseState} state */
export function wishing(table, { wants_end }) {
  const asked = wants_end.length
    ? tn(
        "{names} would end the story here.",
        "{names} would end the story here.",
        wants_end.length,
        {
          names: table.names(wants_end),
        },
      )
    : "";
  /** @param {"rise.end_story" | "rise.withdraw_wish"} type @param {string} label */
  const offer = (type, label) =>
    table.can(type) ? button(label, () => table.send({ type }), "small") : nothing;
  return html`${offer("rise.end_story", asked ? t("Agree to end the story") : t("Ask to end the story"))}
    ${asked ? html`<span class="quiet">${asked}</span>` : nothing}
    ${offer("rise.withdraw_wish", t("Go on after all"))}`;
}
