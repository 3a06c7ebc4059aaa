// Everything below the cloth: the story, the outcome, the cast, the guide and the way to the end.

import { t } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { cast, castDrafts } from "./cast.js";
import { chaptersOf } from "./chapters.js";
import { guide } from "./guide.js";
import { missedEvents, sinceYouLeft } from "./missed.js";
import { castNames, sceneName } from "./names.js";
import { noteOf, outcomeForms, recastChoices } from "./outcome.js";
import { revision, story } from "./story.js";
import { isAskedToEnd, wishing } from "./wishes.js";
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
    <div class="row">${state.ending ? closing(table, state, chapters) : isAskedToEnd(table, state) ? nothing : wishing(table, state)}</div>`;
}

/** @param {Table} table @param {Api.RiseState} state @param {Chapter[]} chapters */
function closing(table, state, chapters) {
  if (!table.can("rise.close")) return nothing;
  const close = () => {
    const drafts = [
      ...Object.values(castDrafts(table, state) ?? {}),
      ...Object.values(castNames(table, state) ?? {}),
      ...chapters.flatMap((chapter) => [noteOf(table, chapter), sceneName(table, state, chapter)]),
      ...chapters.flatMap(({ passages }) => passages.map((each) => revision(table, each))),
    ];
    const question = drafts.some((draft) => draft?.unsaved)
      ? t("Something that you typed is not saved yet. Close anyway?")
      : t(
          "Close the story? When both have, the match is over. You can still revise, and add to the epilogue.",
        );
    if (confirm(question)) table.send({ type: "rise.close" });
  };
  return nextPassage(table).unsaved
    ? html`<span class="quiet">${t("To close the story, first add your passage or empty its box.")}</span>`
    : button(t("Close the story"), close);
}
