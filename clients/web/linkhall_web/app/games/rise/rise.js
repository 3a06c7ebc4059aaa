// LINK: RISE: two cards, a prompt and three clocks.

import { t, tc, tn } from "../../language.js";
import { act, html, keyed, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { inHand } from "../../parts/players.js";
import { cardName, clock, hintInWords, playingCard } from "./cards.js";
import { outcomeForm, recastChoices, standingProposal } from "./outcome.js";
import { cast, sceneHeading, story, unsavedCast } from "./story.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @param {Table} table @param {Api.RiseState} state */
function prompt(table, { phase, lead, proposal, first_say, closed }) {
  const { name, seat } = table;
  if (phase === "lead")
    return lead === seat
      ? t("You lead. Play a card face down.")
      : t("{name} leads this scene.", { name: name(lead) });
  if (phase === "follow")
    return table.can("rise.play")
      ? t("Answer with a card of your own.")
      : t("{name} is choosing a card.", { name: name(1 - lead) });
  if (phase === "epilogue") {
    return seat !== null && closed.includes(seat)
      ? t("{name} is finishing the epilogue.", { name: name(1 - seat) })
      : t("Tell the epilogue, then close the story.");
  }
  if (proposal)
    return table.can("rise.agree")
      ? t("Agree to the outcome, or propose another.")
      : t("{name} weighs the outcome.", { name: name(1 - proposal.seat) });
  if (first_say === null) return t("Tell the scene together, then say what came of it.");
  return first_say === seat
    ? t("You have first say. Answer the prompt.")
    : t("{name} has first say.", { name: name(first_say) });
}

/** @param {Table} table @param {Api.RiseState} state */
function board(table, state) {
  const { clocks, phase, lead, cards, played, hint, ending_meanings } = state;
  const empty = html`<span class="playing-card empty"></span>`;
  const faceDown = played
    ? playingCard(played)
    : html`<span class="playing-card back" role="img" aria-label=${t("A card, face down")}></span>`;
  const pair = cards?.map(playingCard) ?? [phase === "follow" ? faceDown : empty, empty];
  const risks = {
    safe: tc("scene", "Safe"),
    risky: tc("scene", "Risky"),
    dangerous: tc("scene", "Dangerous"),
  };
  const scene = html`<div class="pair">
      ${[lead, 1 - lead].map((seat, i) => html`<div class="spot">${keyed(phase, pair[i])}<span class="caption">${table.name(seat)}</span></div>`)}
    </div>
    <div class="scene">
      <h2>${sceneHeading(state.scene, state.combination_name)}</h2>
      ${state.prompt ? html`<p class="question" dir="auto">${state.prompt}</p>` : nothing}
      ${state.risk ? html`<p><span class="flag ${state.risk}">${risks[state.risk]}</span> ${state.risk_why}</p>` : nothing}
      ${hint && !cards ? html`<p class="question">${hintInWords(table.name(lead), hint)}</p>` : nothing}
      ${cards ? nothing : html`<p>${tn("Two cards make the scene. {n} is left in the deck.", "Two cards make the scene. {n} are left in the deck.", state.deck_size)}</p>`}
    </div>`;
  const epilogue = html`<div class="scene">
    <h2>${t("Epilogue")}</h2>
    ${ending_meanings?.map((meaning) => html`<p class="question">${meaning}</p>`)}
  </div>`;
  return html`<div class="clocks">${clock("mission", clocks.mission)}${clock("danger", clocks.danger)}${clock("enemy", clocks.enemy)}</div>
    <div class="cockpit">${ending_meanings ? epilogue : scene}</div>`;
}

/** @param {Table} table @param {Api.RiseState} state */
function desk(table, state) {
  const { wants_end } = state;
  const end = () => table.send({ type: "rise.end_story" });
  const asked = wants_end.length
    ? tn(
        "{names} would end the story here.",
        "{names} would end the story here.",
        wants_end.length,
        { names: table.names(wants_end) },
      )
    : "";
  return html`<div class="desk">
      ${story(table, state)} ${table.can("rise.propose") ? keyed(state.scene, outcomeForm(table, state)) : nothing}
    </div>
    ${table.match.shared ? nothing : cast(table, state)} ${recastChoices(table, state)}
    <div class="row">
      ${table.can("rise.end_story") ? button(asked ? t("Agree to end the story") : t("Ask to end the story"), end, "small") : nothing}
      ${state.ending ? nothing : html`<span class="quiet">${asked}</span>`}
    </div>`;
}

/** @param {Table} table @param {Api.RiseState} state */
function dock(table, { hand, scene, phase, hint_kinds, proposal }) {
  if (proposal) return standingProposal(table, proposal);
  if (table.can("rise.close")) {
    const close = () =>
      (!table.draft("passage").read().trim() ||
        confirm(t("Your draft is not in the story yet. Close anyway?"))) &&
      (!unsavedCast(table) || confirm(t("A description is not saved yet. Close anyway?"))) &&
      table.send({ type: "rise.close" });
    return html`<div class="row centred">${button(t("Close the story"), close, "primary")}</div>`;
  }
  if (!hand || (phase !== "lead" && phase !== "follow")) return nothing;
  /** @type {{card?: Api.RisePlay["card"], hint: Api.RisePlay["hint"]}} */
  const picks = table.picks("rise", scene, () => ({ hint: null }));
  const may = table.can("rise.play");
  const { card, hint } = picks;
  // The last outcome leaves the page scrolled down, and the new prompt shows at its top.
  const play = async () => {
    if (card && (await table.send({ type: "rise.play", scene, card, hint }))) scrollTo(0, 0);
  };
  return html`<div class="row centred rise-hand">
    <div class="hand" role="group" aria-label=${t("Your hand")}>
      ${hand.map(
        (
          held,
        ) => html`<button type="button" class="pick" aria-pressed=${held === card} ?disabled=${!may}
          @click=${act(() => (picks.card = held))}>${playingCard(held)}</button>`,
      )}
    </div>
    ${
      may
        ? html`<div class="row centred">
          ${hint_kinds.map(
            (kind) => html`<button type="button" class="chip" aria-pressed=${hint === kind}
              @click=${act(() => (picks.hint = hint === kind ? null : kind))}>${kind === "colour" ? t("Tell its colour") : t("Tell its value")}</button>`,
          )}
          <button type="button" class="button primary" ?disabled=${!card} @click=${act(play)}>
            ${card ? t("Play the {card}", { card: cardName(card) }) : t("Pick a card")}
          </button>
        </div>`
        : nothing
    }
  </div>`;
}

/** @type {import("../game.js").Game<Api.RiseState>} */
export const rise = {
  family: "rise",
  howTo: () => [
    t("You are two pilots in one mech. Describe yourselves, the mech, your mission and the enemy."),
    t(
      "Each scene, the lead plays a card face down and may give a hint. The other answers, and the pair gives you a prompt.",
    ),
    t(
      "Tell the scene, in writing or aloud. Then agree on what came of it: the mission, danger or enemy clock ticks.",
    ),
    t(
      "As danger grows, your hands shrink. When a clock is full, tell the epilogue. Nobody wins, and the story is yours to keep.",
    ),
  ],
  seat: (_, { hand_sizes, lead, ending }, seat) =>
    html`<span>${inHand(hand_sizes[seat])}${seat === lead && !ending ? ` · ${t("leads")}` : ""}</span>`,
  prompt,
  board,
  desk,
  dock,
};
