// The files that a match can be kept as.

import { infoOf } from "../catalogue.js";
import { t } from "../language.js";
import { act, html } from "../page.js";
import { underWay } from "../taps.js";
import { button } from "./frame.js";

/** @import { Table } from "../table.js" */
/** @typedef {"session" | "manuscript"} Style */

/** @param {Table} table */
export const isStory = ({ view }) => Boolean(infoOf(view.game)?.tags.includes("story"));

/** @param {Table} table */
export function storyDownloads(table) {
  const picks = table.picks("story's style", null, () => ({
    style: /** @type {Style} */ ("session"),
  }));
  const { style } = picks;
  /** @param {Style} own @param {string} label */
  const chip = (own, label) =>
    html`<button type="button" class="chip" aria-pressed=${style === own} @click=${act(() => (picks.style = own))}>${label}</button>`;
  return html`<div class="stack" role="group" aria-label=${t("Keep the story")}>
    <div class="row">${chip("session", t("As it was played"))} ${chip("manuscript", t("The story alone"))}</div>
    <small class="quiet">${style === "session" ? t("With the cards, prompts and clocks, and who wrote what.") : t("Only the title, the authors and your passages, as in a book.")}</small>
    <div class="row">
      ${download(table, "html", t("A page to read or print"), style)}
      ${download(table, "epub", t("An e-book"), style)}
      ${download(table, "markdown", t("Markdown, for editing"), style)}
    </div>
  </div>`;
}

/** Fetched with the token in a header, so that no link holds one.
 * @param {Table} table @param {"html" | "markdown" | "epub" | "report" | "audit"} what @param {string} label
 * @param {Style} [style] */
export function download({ match }, what, label, style) {
  /** @param {string} [time_zone] */
  const save = (time_zone) => {
    const { handle } = match;
    if (what === "audit") return handle.saveAudit();
    if (what === "report") return handle.saveReport(".", { time_zone });
    return handle.saveNotes(".", { format: what, style, emphasis: true, time_zone });
  };
  // A browser may know a zone that the server does not.
  const inOwnZone = () =>
    save(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((error) =>
      error.problem?.reason === "no_such_time_zone" ? save() : Promise.reject(error),
    );
  return button(label, () => match.attempt(what, () => underWay(inOwnZone())));
}
