// Storm: one long turn each, with an ever longer chain of cards.

import { t, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { bold } from "../../parts/players.js";
import { deck, face, faceDown, ownCard, pickable, spot, stars } from "./faces.js";
import { mode, roundButton } from "./mode.js";
import { shoutForm } from "./shout.js";

/** @import { Table } from "../../table.js" */
/** @typedef {import("linkhall").LinksStormState} State */

/** @param {Table} table @param {State} state */
const picksOf = (table, { round, showing }) =>
  table.picks("storm", `${round} ${showing.length}`, () => ({ heaping: false }));

/** @type {import("../game.js").Game<State>} */
export const storm = mode({
  howTo: () => [
    t("Each player has one turn of three hourglasses. Begin by choosing a side of your card."),
    t(
      "Shout a noun that fits the top card and every card in your chain. If it stands, the card joins the chain, and you may flip it.",
    ),
    t(
      "One star skips the top card. Two stars heap your chain, so that only one card of it still counts.",
    ),
    t("Each card gained is one point, and each star left is two."),
  ],

  prompt(table, state) {
    if (table.can("links.choose_side")) return t("Choose the side that starts your chain.");
    if (state.turn !== table.seat) {
      const name = table.name(state.turn);
      return state.phase === "ready"
        ? t("{name} is choosing a side.", { name })
        : t("{name} is building a chain.", { name });
    }
    if (picksOf(table, state).heaping) return t("Pick the one card that will still count.");
    return t("Link the top card with your whole chain.");
  },

  seat: (_, { gained, stars_left }, seat) =>
    html`${stars(stars_left[seat], 6)}<span>${tn("{n} gained", "{n} gained", gained[seat], bold(gained[seat]))}</span>`,

  breakdown: (_, { gained, stars_left }, seat) =>
    t("{cards}, and {stars} left at 2 points each", {
      cards: tn("{n} card won", "{n} cards won", gained[seat]),
      stars: tn("{n} star", "{n} stars", stars_left[seat]),
    }),

  board(table, state) {
    const { round, showing, card, top, phase } = state;
    const heaping = picksOf(table, state).heaping && table.can("storm.heap");
    const chain = showing.map((shown, keep) =>
      pickable(shown, false, heaping && (() => table.send({ type: "storm.heap", round, keep }))),
    );
    const choose = (/** @type {number} */ side) =>
      table.send({ type: "links.choose_side", round, side });
    return html`<div class="spots large top-card">${deck(state.deck_size)}${spot(t("Top card"), top ? face(top) : faceDown())}</div>
      ${card && table.can("links.choose_side") ? html`<div class="spots large">${ownCard(card, null, choose)}</div>` : nothing}
      ${showing.length ? html`<div class="spots chain">${spot(t("{name}’s chain", { name: table.name(state.turn) }), chain)}</div>` : nothing}
      ${phase === "play" ? html`<p class="caption">${tn("{n} more hourglass after this one", "{n} more hourglasses after this one", state.hourglasses_left)}</p>` : nothing}`;
  },

  dock(table, state) {
    const picks = picksOf(table, state);
    const back = state.card?.find(({ text }) => text !== state.showing.at(-1)?.text);
    const toggle = () => (picks.heaping = !picks.heaping);
    // The chain is now what must be tapped, so it gets the form's room.
    if (picks.heaping && table.can("storm.heap"))
      return html`<div class="row centred">${button(t("Do not heap"), toggle, "small")}</div>`;
    return shoutForm(table, state, {
      type: "storm.shout",
      faces: [state.top, ...state.showing],
      shout: { type: "storm.shout", round: state.round },
      more: [
        roundButton(
          table,
          state,
          "storm.flip",
          t("Flip to “{face}”", { face: back?.text ?? "" }),
          "small",
        ),
        roundButton(table, state, "storm.skip", t("Skip: 1 star"), "small"),
        table.can("storm.heap") ? button(t("Heap: 2 stars"), toggle, "small") : nothing,
      ],
    });
  },
});
