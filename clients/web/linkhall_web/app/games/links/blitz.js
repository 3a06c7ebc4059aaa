// Blitz: everyone shows a card, and the highest call must link that many.

import { t, tn } from "../../language.js";
import { act, html, nothing } from "../../page.js";
import { faceDown, ownCard, pickable, spot, stars } from "./faces.js";
import { mode, roundButton, waiting } from "./mode.js";
import { shoutForm, startTyping } from "./shout.js";

/** @import { Table } from "../../table.js" */
/** @typedef {import("linkhall").LinksBlitzState} State */

/** @param {State} state */
const showing = ({ faces }) => faces?.flatMap((face, seat) => (face ? [seat] : [])) ?? [];

/** Whose cards you mean to link. They can be picked while the sand still runs.
 * @param {Table} table @param {State} state */
function pickedSeats(table, state) {
  const picked = table.savedPicks("blitz", state.round, () => /** @type {number[]} */ ([]));
  const all = showing(state);
  return table.can("blitz.shout") && state.answering_count === all.length ? all : picked;
}

/** A number that is taken keeps its place, so that no other slides under a finger.
 * @param {Table} table @param {State} state */
function callButtons(table, state) {
  const { round, calls } = state;
  const own = calls.filter(({ seat }) => seat === table.seat).map((call) => call.count);
  return Array.from({ length: showing(state).length - 1 }, (_, index) => {
    const count = index + 2;
    const open = count > Math.max(0, ...own) && !calls.some((call) => call.count === count);
    return html`<button type="button" class="button primary" ?disabled=${!open || !table.can("blitz.call")}
      @click=${act(() => table.send({ type: "blitz.call", round, count }))}>${t("Call {number}", { number: count })}</button>`;
  });
}

/** @type {import("../game.js").Game<State>} */
export const blitz = mode({
  howTo: () => [
    t("Everyone picks a side of their card in secret. Then all of them show, and the sand runs."),
    t("Call how many of the cards you can link with one noun. Each number can be called once."),
    t(
      "The highest call answers first, with one try: pick that many cards and shout. If it falls, the next call answers.",
    ),
    t("A word that stands wins a star. Five stars win, or three with six or more players."),
  ],

  prompt(table, state) {
    const { phase, answering } = state;
    const n = state.answering_count ?? 0;
    if (table.can("links.choose_side")) return t("Choose the side that you will show.");
    if (table.can("blitz.call")) return t("Call how many cards you can link.");
    if (phase === "calling") return t("Calls are open until the sand runs out.");
    if (phase !== "answering") return waiting(table);
    if (answering !== table.seat)
      return tn("{name} must link {n} card.", "{name} must link {n} cards.", n, {
        name: table.name(answering),
      });
    return pickedSeats(table, state).length === n
      ? t("Shout your word.")
      : tn("Pick {n} card, then shout.", "Pick {n} cards, then shout.", n);
  },

  seat(table, { stars: won, calls, phase, ready }, seat) {
    const called = calls.filter((call) => call.seat === seat).map((call) => call.count);
    return html`${stars(won[seat], table.view.players.length > 5 ? 3 : 5)}
      <span class="calls">
        ${called.length ? html`<span class="flag">${t("Called {numbers}", { numbers: called.join(", ") })}</span>` : nothing}
        ${phase === "ready" && ready.includes(seat) ? t("ready") : nothing}
      </span>`;
  },

  breakdown: (_, { stars: won }, seat) => tn("{n} star", "{n} stars", won[seat]),

  board(table, state) {
    const { round, card, side, faces } = state;
    const picked = pickedSeats(table, state);
    const answering = table.can("blitz.shout");
    const may = answering || (state.phase === "calling" && table.seat !== null && !table.past);
    const cards = table.view.players.map(({ seat, name, left }) => {
      const pick = () => {
        if (picked.includes(seat)) picked.splice(picked.indexOf(seat), 1);
        else picked.push(seat);
        if (answering && picked.length === state.answering_count) startTyping();
      };
      const shown = faces?.[seat];
      if (shown) return spot(name, pickable(shown, picked.includes(seat), may && pick));
      return left ? nothing : spot(name, faceDown());
    });
    const choose = (/** @type {number} */ side) =>
      table.send({ type: "links.choose_side", round, side });
    return html`${card && !faces ? html`<div class="spots large">${ownCard(card, side, table.can("links.choose_side") && choose)}</div>` : nothing}
      <div class="spots shown-cards ${faces ? "large" : ""}" role="group" aria-label=${t("Everyone’s cards")}>${cards}</div>`;
  },

  dock(table, state) {
    const { round, faces } = state;
    const seats = [...pickedSeats(table, state)];
    const wanted = state.answering_count ?? 0;
    return shoutForm(table, state, {
      type: "blitz.shout",
      faces: Array.from({ length: Math.max(wanted, seats.length) }, (_, i) => faces?.[seats[i]]),
      shout:
        seats.length === wanted
          ? { type: "blitz.shout", round, seats }
          : tn("Pick exactly {n} card.", "Pick exactly {n} cards.", wanted),
      more: [
        state.phase === "calling"
          ? html`<div class="call-buttons">${callButtons(table, state)}</div>`
          : nothing,
        roundButton(table, state, "links.pass", t("Pass"), "small"),
      ],
    });
  },
});
