// What every game's table has, for RISE: the prompt, the seats, the cloth and the dock.

import { t, tn } from "../../language.js";
import { act, html, keyed, nothing } from "../../page.js";
import { inHand } from "../../parts/players.js";
import { cardName, clock, CLOCKS, hintInWords, playingCard, riskFlag } from "./cards.js";
import { isOpening } from "./cast.js";
import { sceneHeading } from "./chapters.js";
import { endingInWords, riskInWords } from "./guide.js";
import { standingProposal } from "./outcome.js";
import { emphasised } from "./prose.js";
import { isAskedToEnd, wishing } from "./wishes.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @param {Table} table @param {Api.RiseState} state */
export function prompt(table, state) {
  const { phase, lead, proposal, first_say, closed } = state;
  const { name, seat } = table;
  if (isOpening(table, state))
    return t("Begin with your pilot, the mech, the mission and the enemy.");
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

/** @param {Table} _ @param {Api.RiseState} state @param {number} seat */
export function seat(_, { hand_sizes, lead, ending }, seat) {
  return html`<span>${inHand(hand_sizes[seat])}${seat === lead && !ending ? ` · ${t("leads")}` : ""}</span>`;
}

/** @param {Table} table @param {Api.RiseState} state */
export function board(table, state) {
  const { clocks, phase, lead, cards, played, hint, ending, ending_meanings, partial_from } = state;
  const empty = html`<span class="playing-card empty"></span>`;
  const faceDown = played
    ? playingCard(played)
    : html`<span class="playing-card back" role="img" aria-label=${t("A card, face down")}></span>`;
  const pair = cards?.map(playingCard) ?? [phase === "follow" ? faceDown : empty, empty];
  const scene = html`<div class="pair">
      ${[lead, 1 - lead].map((seat, i) => html`<div class="spot">${keyed(phase, pair[i])}<span class="caption">${table.name(seat)}</span></div>`)}
    </div>
    <div class="scene">
      <h2>${sceneHeading(state.scene, state.names.scenes[state.scene - 1] ?? state.combination_name)}</h2>
      ${state.prompt ? html`<p class="question" dir="auto">${emphasised(state.prompt)}</p>` : nothing}
      ${state.risk ? html`<p>${riskFlag(state.risk)} ${riskInWords(table, state)}</p>` : nothing}
      ${hint && !cards ? html`<p class="question">${hintInWords(table.name(lead), hint)}</p>` : nothing}
      ${cards ? nothing : html`<p>${tn("Two cards make the scene. {n} is left in the deck.", "Two cards make the scene. {n} are left in the deck.", state.deck_size)}</p>`}
    </div>`;
  // Whoever arrives after the ending begins at the page's top.
  const sawPlay = table.picks("saw play", null, () => !ending) && !table.past;
  const epilogue = html`<div class="scene" data-reveal=${sawPlay ? "page" : nothing}>
    <h2>${t("Epilogue")}</h2>
    ${ending && CLOCKS.map((name, i) => html`<p class="question">${endingInWords(table, name, ending[name]) ?? ending_meanings?.[i]}</p>`)}
  </div>`;
  return html`<div class="clocks">${CLOCKS.map((name) => clock(name, clocks[name], partial_from[name]))}</div>
    <div class="cockpit">${ending ? epilogue : scene}</div>`;
}

/** @param {Table} table @param {Api.RiseState} state */
export function dock(table, state) {
  const wish = isAskedToEnd(table, state)
    ? html`<div class="row centred">${wishing(table, state)}</div>`
    : nothing;
  const move = nextMove(table, state);
  return wish === nothing && move === nothing ? nothing : [wish, move];
}

/** @param {Table} table @param {Api.RiseState} state */
function nextMove(table, { hand, scene, phase, hint_kinds, proposal }) {
  if (proposal) return standingProposal(table, proposal);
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
