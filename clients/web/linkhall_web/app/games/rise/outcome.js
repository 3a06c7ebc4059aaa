// How a scene ends: one pilot proposes, and the other agrees.

import { hall } from "../../api.js";
import { t } from "../../language.js";
import { html, nothing, submitted } from "../../page.js";
import { button } from "../../parts/frame.js";
import { box, cancelButton, confirmDiscard, inUse, LONGEST, revise, sendButton } from "./box.js";
import { Draft } from "./draft.js";
import { aboutPlayset } from "./guide.js";
import { emphasised, prose } from "./prose.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Chapter } from "./chapters.js" */

/** @returns {Record<Api.RisePropose["outcome"], [string, string]>} */
const allOutcomes = () => ({
  mission: [t("It helped the mission"), t("Mission +1")],
  danger: [t("It put us in danger"), t("Danger +1")],
  enemy: [t("It helped the enemy"), t("Enemy +1")],
  danger_instead: [t("It helped the enemy, but we take the danger instead"), t("Danger +1")],
  nothing: [t("None of these"), t("No tick")],
});

/** @param {Pick<Api.RiseProposal, "outcome" | "extra">} result */
function outcomeInWords({ outcome, extra }) {
  const words = outcome === "nothing" ? t("Nothing was won or lost") : allOutcomes()[outcome][0];
  if (extra === "danger")
    return t("{outcome}, and the danger clock ticks too.", { outcome: words });
  if (extra === "enemy") return t("{outcome}, and the enemy clock ticks too.", { outcome: words });
  return t("{outcome}.", { outcome: words });
}

/** @param {Table} table @param {Api.RiseProposal} proposal */
export function standingProposal(table, proposal) {
  const agree = () => table.send({ type: "rise.agree", proposal: proposal.number });
  return html`<div class="proposal">
    <p>
      <small>${t("{name} proposes", { name: table.name(proposal.seat) })}</small><b>${outcomeInWords(proposal)}</b>
      <span class="beginning" dir="auto">${emphasised(proposal.note ?? "")}</span>
    </p>
    ${table.can("rise.agree") ? button(t("Agree"), agree, "primary") : nothing}
  </div>`;
}

/** The dock has room only for its beginning. @param {Table} table @param {Api.RiseState} state */
export function proposedNote(table, { proposal }) {
  if (!proposal?.note) return nothing;
  return html`<div class="note">
    <b>${t("{name} proposes", { name: table.name(proposal.seat) })}</b>${prose(proposal.note)}
  </div>`;
}

/** @param {Table} table @param {Api.RiseState} state @param {Chapter} chapter @param {Api.RiseSceneResolved} resolved */
export function agreedOutcome(table, state, chapter, { scene, outcome, extra, note }) {
  const cancelled = state.extra_cancelled && scene === state.scene;
  const draft = table.can("rise.revise_note") && noteOf(table, chapter);
  return html`<div class="agreed quiet">
    <div class="row">
      <span>${outcomeInWords({ outcome, extra: cancelled ? null : extra })}</span>
      ${draft ? button(note ? t("Revise the note") : t("Add a note"), () => revise(draft), "small bare") : nothing}
    </div>
    ${note ? prose(note) : draft && !draft.open ? droppedNote(table, chapter, scene) : nothing}
  </div>`;
}

/** The outcome that was agreed has no note, though this pilot had proposed one.
 * @param {Table} table @param {Chapter} chapter @param {number} scene */
function droppedNote(table, { proposedNotes, noteRevised }, scene) {
  const text = table.seat !== null && !noteRevised && proposedNotes[table.seat];
  if (!text) return nothing;
  const keep = () => table.send({ type: "rise.revise_note", scene, text, replaces: "" });
  const latest = table.events.findLast(
    ({ data }) => data.type === "rise.scene_resolved" || data.type === "rise.card_played",
  )?.data;
  const isFresh = latest?.type === "rise.scene_resolved" && latest.scene === scene;
  return html`<div class="note stack" data-reveal=${isFresh ? "page" : nothing}>
    <b>${t("The agreed outcome has no note. Yours was:")}</b> ${prose(text)}
    <div class="row">${button(t("Keep it as the note"), keep, "small")}</div>
  </div>`;
}

/** This pilot's note for a scene: the one that they propose, and later the agreed one.
 * @param {Table} table @param {Chapter} chapter */
export function noteOf(table, { scene, resolved, proposedNotes }) {
  if (scene === null || table.seat === null || table.past) return undefined;
  return new Draft(
    table,
    `note ${scene}`,
    resolved ? resolved.note : (proposedNotes[table.seat] ?? null),
  );
}

/** One for the present scene, and one for each earlier scene whose note is being written.
 * @param {Table} table @param {Api.RiseState} state @param {Chapter[]} chapters */
export function outcomeForms(table, state, chapters) {
  adoptOldNote(table, chapters);
  return chapters.map((chapter) => {
    const draft = noteOf(table, chapter);
    if (!draft || chapter.scene === null) return nothing;
    const proposing =
      chapter.scene === state.scene && state.phase === "scene" && !table.view.result;
    if (!proposing && !draft.open && !inUse(draft)) return nothing;
    return outcomeForm(table, state, chapter.scene, draft, proposing, Boolean(chapter.resolved));
  });
}

/** Release 1.0.0 kept one note for all scenes. @param {Table} table @param {Chapter[]} chapters */
function adoptOldNote(table, chapters) {
  const old = table.draft("note");
  const scene = chapters.findLast(({ dealt }) => dealt)?.scene;
  if (!old.read() || !scene || table.past || !table.match.caughtUp) return;
  table.draft(`note ${scene}`).write(old.read());
  old.write("");
}

/** @param {Table} table @param {Api.RiseState} state @param {number} scene @param {Draft} draft
 * @param {boolean} proposing @param {boolean} resolved */
function outcomeForm(table, state, scene, draft, proposing, resolved) {
  const { risk, proposal } = state;
  /** @param {FormData} fields */
  function send(fields) {
    const note = draft.text.trim() ? draft.text : null;
    if (!proposing) {
      if (draft.unsaved)
        draft.send({ type: "rise.revise_note", scene, text: note, replaces: draft.saved });
      else confirmDiscard(draft);
      return;
    }
    const outcome = /** @type {Api.RisePropose["outcome"]} */ (fields.get("outcome"));
    const extra = /** @type {Api.RisePropose["extra"]} */ (fields.get("extra"));
    const stands =
      proposal?.seat === table.seat && proposal.outcome === outcome && proposal.extra === extra;
    if (!stands || draft.unsaved) draft.send({ type: "rise.propose", scene, outcome, extra, note });
  }
  const may = proposing ? table.can("rise.propose") : resolved && table.can("rise.revise_note");
  const propose = proposal ? t("Propose this instead") : t("Propose this outcome");
  const label = proposing
    ? t("What it means in the story (optional)")
    : t("The note of scene {number}", { number: scene });
  return html`<form class="panel stack" @submit=${submitted(send)}>
    ${proposing ? outcomeChoices(risk) : nothing} ${box(draft, label, LONGEST.paragraph)}
    <div class="row">
      ${sendButton(draft, proposing ? propose : t("Save the note"), may)}
      ${proposing ? nothing : cancelButton(draft)}
    </div>
  </form>`;
}

/** @param {Api.RiseState["risk"]} risk */
function outcomeChoices(risk) {
  /** @param {string} name @param {string} value @param {string} label @param {string} tick */
  const choice = (name, value, label, tick) =>
    html`<label class="tick-box"><input type="radio" name=${name} value=${value} required /><span>${label}</span><small>${tick}</small></label>`;
  const outcomes = Object.entries(allOutcomes()).filter(
    ([outcome]) => outcome !== "nothing" || risk === "safe",
  );
  return html`<fieldset>
      <legend>${t("What came of the scene?")}</legend>
      <p class="quiet">${t("Take the first that is true.")}</p>
      ${outcomes.map(([outcome, [label, tick]]) => choice("outcome", outcome, label, tick))}
    </fieldset>
    ${
      risk === "dangerous"
        ? html`<fieldset>
          <legend>${t("A dangerous scene also costs")}</legend>
          ${choice("extra", "danger", t("Deeper danger"), t("Danger +1"))} ${choice("extra", "enemy", t("Ground to the enemy"), t("Enemy +1"))}
        </fieldset>`
        : nothing
    }`;
}

/** For pilots who read their combinations from their own book. @param {Table} table @param {Api.RiseState} state */
export function recastChoices(table, { scene, combination: present, passages }) {
  if (!table.can("rise.recast")) return nothing;
  const question = t("This scene’s prompt has been answered. Replace it all the same?");
  const recast = (/** @type {string} */ combination) => () =>
    (!passages.length || confirm(question)) &&
    table.send({ type: "rise.recast", scene, combination });
  const playset = aboutPlayset(table, "playset", (id) => hall.playset(id));
  return html`<details>
    <summary>${t("Play this scene as another combination")}</summary>
    <div class="row">
      ${playset?.combinations
        .filter(({ id }) => id !== present)
        .map(({ id, name }) => button(name, recast(id), "small"))}
    </div>
  </details>`;
}
