// Everything below the cloth: the story, the outcome, the cast, the guide and the way to the end.

import { t, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { cast, castDrafts } from "./cast.js";
import { chaptersOf } from "./chapters.js";
import { guide } from "./guide.js";
import { missedEvents, sinceYouLeft } from "./missed.js";
import { noteOf, outcomeForms, recastChoices } from "./outcome.js";
import { revision, story } from "./story.js";
import { nextPassage } from "./writing.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Chapter } from "./chapters.js" */

/** @param {Table} table @param {Api.RiseState} state */
export function desk(table, state) {
  const chapters = chaptersOf(table.events);
  const missed = missedEvents(table);
  return html`${sinceYouLeft(table, missed)}
    <div class="desk">
      ${story(table, state, chapters, missed[0]?.version ?? Infinity)} ${outcomeForms(table, state, chapters)}
    </div>
    ${table.match.shared ? nothing : [cast(table, state), guide(table, state)]} ${recastChoices(table, state)}
    <div class="row">${state.ending ? closing(table, state, chapters) : wishing(table, state)}</div>`;
}

/** @param {Table} table @param {Api.RiseState} state */
function wishing(table, { wants_end }) {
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

/** @param {Table} table @param {Api.RiseState} state @param {Chapter[]} chapters */
function closing(table, state, chapters) {
  if (!table.can("rise.close")) return nothing;
  const close = () => {
    const drafts = [
      ...Object.values(castDrafts(table, state) ?? {}),
      ...chapters.map((chapter) => noteOf(table, chapter)),
      ...chapters.flatMap(({ passages }) => passages.map((each) => revision(table, each))),
    ];
    const question = drafts.some((draft) => draft?.unsaved)
      ? t("Something that you typed is not saved yet. Close anyway?")
      : t("Close the story? When both have, passages can be revised, but no more added.");
    if (confirm(question)) table.send({ type: "rise.close" });
  };
  return nextPassage(table).unsaved
    ? html`<span class="quiet">${t("To close the story, first add your passage or empty its box.")}</span>`
    : button(t("Close the story"), close);
}
