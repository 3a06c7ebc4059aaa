// The story's chapters, in which a pilot may revise what they wrote.

import { t } from "../../language.js";
import { html, nothing, submitted } from "../../page.js";
import { button } from "../../parts/frame.js";
import { colourOf } from "../../parts/players.js";
import { box, cancelButton, LONGEST, revise, sendButton } from "./box.js";
import { sceneHeading } from "./chapters.js";
import { Draft } from "./draft.js";
import { nameForm, sceneName } from "./names.js";
import { agreedOutcome, proposedNote } from "./outcome.js";
import { prose } from "./prose.js";
import { writingSpace } from "./writing.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Chapter, Passage } from "./chapters.js" */

/** @param {Table} table @param {Api.RiseState} state @param {Chapter[]} chapters
 * @param {number} newFrom The first version that this pilot missed. */
export function story(table, state, chapters, newFrom) {
  const earlier = table.picks("earlier scenes", null, () => ({ shown: false }));
  const needed = chapters.map(
    (chapter, index) =>
      index === chapters.length - 1 ||
      state.phase === "over" ||
      chapter.version >= newFrom ||
      sceneName(table, state, chapter)?.open ||
      chapter.passages.some((each) => revision(table, each)?.open),
  );
  const draw = (/** @type {Chapter} */ chapter) => {
    const { dealt, passages, resolved } = chapter;
    const name = sceneName(table, state, chapter);
    return html`<section class="chapter">
      <div class="row">
        <h3>${dealt ? sceneHeading(dealt.scene, state.names.scenes[dealt.scene - 1] ?? dealt.combination_name) : t("Epilogue")}</h3>
        ${name && table.can("rise.name") && !name.open ? button(t("Name the scene"), () => revise(name), "small bare") : nothing}
      </div>
      ${dealt && name?.open ? nameForm(table, name, t("The name of scene {number}", { number: dealt.scene })) : nothing}
      ${dealt && (resolved || state.phase !== "scene") ? html`<div class="asked">${prose(dealt.prompt)}</div>` : nothing}
      ${passages.map((each) => passage(table, each, each.version >= newFrom))}
      ${resolved ? agreedOutcome(table, state, chapter, resolved) : proposedNote(table, state)}
    </section>`;
  };
  const fold = () => (earlier.shown = !earlier.shown);
  return html`<section class="panel stack story" aria-labelledby="story-title">
    <div class="row">
      <h2 id="story-title">${t("The story")}</h2>
      ${needed.includes(false) ? button(earlier.shown ? t("Hide earlier scenes") : t("Show earlier scenes"), fold, "small bare") : nothing}
    </div>
    ${chapters.map((chapter, index) => (earlier.shown || needed[index] ? draw(chapter) : nothing))}
    ${chapters.length ? nothing : html`<p class="quiet">${t("It begins when both cards are up.")}</p>`}
    ${table.seat === null || table.past ? nothing : writingSpace(table, state, chapters)}
  </section>`;
}

/** @param {Table} table @param {Passage} passage */
export function revision(table, { number, seat, text }) {
  return seat === table.seat && !table.past
    ? new Draft(table, `passage ${number}`, text)
    : undefined;
}

/** @param {Table} table @param {Passage} written @param {boolean} isNew */
function passage(table, written, isNew) {
  const { number, seat, text } = written;
  const draft = revision(table, written);
  if (draft?.open) return revisionForm(table, number, draft);
  if (text === null) return nothing;
  return html`<div class="passage ${colourOf(table.view, seat)}">
    <div class="row">
      <b dir="auto">${table.name(seat)}</b>${isNew ? html`<span class="flag">${t("New")}</span>` : nothing}
      ${draft && table.can("rise.revise") ? button(t("Revise"), () => revise(draft), "small bare") : nothing}
    </div>
    ${prose(text)}
  </div>`;
}

/** @param {Table} table @param {number} passage @param {Draft} draft */
function revisionForm(table, passage, draft) {
  const send = (/** @type {string | null} */ text) =>
    draft.send({ type: "rise.revise", passage, text, replaces: draft.saved });
  const takeOut = () => confirm(t("Take this passage out of the story?")) && send(null);
  const may = table.can("rise.revise") && !draft.inConflict;
  return html`<form class="stack" @submit=${submitted(() => (draft.unsaved ? send(draft.text) : draft.discard()))}>
    ${box(draft, t("Your passage, revised"), LONGEST.passage)}
    <div class="row">
      ${sendButton(draft, t("Save"), may && draft.text.trim(), "small primary")}
      ${cancelButton(draft, "small")}
      ${may && !draft.onItsWay ? button(t("Take it out"), takeOut, "small grave") : nothing}
    </div>
  </form>`;
}
