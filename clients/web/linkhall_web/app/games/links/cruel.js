// Cruel: everyone links the same cards, and whoever cannot is out.

import { t, tc, tn } from "../../language.js";
import { html } from "../../page.js";
import { deck, face, faceDown, spot } from "./faces.js";
import { mode, roundButton, waiting } from "./mode.js";
import { shoutForm } from "./shout.js";

/** @type {import("../game.js").Game<import("linkhall").LinksCruelState>} */
export const cruel = mode({
  howTo: () => [
    t(
      "The dealer lays the cards and turns the hourglass: one card at first, and one more each round.",
    ),
    t("Everyone needs a noun of their own that fits all the cards."),
    t("No word standing when the sand runs out? You are out, but you still judge the others."),
    t("The last player left wins. If nobody finds a word, all stay in and go on with three cards."),
  ],

  // No event says that a round cost nobody their place, so that is told as its cards go.
  tell(events, place) {
    if (events[place].data.type !== "links.cards_discarded") return null;
    if (events[place - 1].data.type === "cruel.eliminated") return null;
    const gone = new Set();
    for (let i = place; i > 0 && events[i].data.type !== "links.round_began"; i--) {
      const { data } = events[i];
      if (data.type === "cruel.eliminated") data.seats.forEach((seat) => gone.add(seat));
      if (data.type === "links.word_stood" && !gone.has(data.seat))
        return t("Everyone has a word, so everyone stays in.");
    }
    return t("Nobody has a word, so everyone stays in.");
  },

  prompt(table, { phase, dealer, card_count, alive, safe }) {
    if (table.can("cruel.deal"))
      return tn(
        "Deal {n} card when all are ready.",
        "Deal {n} cards when all are ready.",
        card_count,
      );
    if (phase === "ready") return t("{name} is about to deal.", { name: table.name(dealer) });
    if (table.can("cruel.shout")) return t("Shout a noun that fits every card, or you are out.");
    if (table.seat === null) return waiting(table);
    if (!alive.includes(table.seat))
      return `${t("You are out, but still judge.")} ${waiting(table)}`;
    return safe.includes(table.seat) ? `${t("You are safe.")} ${waiting(table)}` : waiting(table);
  },

  seat(_, { alive, safe, dealer, phase }, seat) {
    if (!alive.includes(seat)) return html`<span>✕ ${tc("player", "Out")}</span>`;
    if (safe.includes(seat)) return html`<span class="flag">✓ ${tc("player", "Safe")}</span>`;
    return html`<span>${phase === "ready" && seat === dealer ? tc("player", "Deals") : tc("player", "In")}</span>`;
  },

  breakdown({ events }, { alive }, seat) {
    if (alive.includes(seat)) return t("In to the end");
    const out = events.findIndex(
      ({ data }) => data.type === "cruel.eliminated" && data.seats.includes(seat),
    );
    const round = events
      .slice(0, out)
      .filter(({ data }) => data.type === "links.round_began").length;
    return t("Out in round {round}", { round });
  },

  board(_, { cards, card_count, round, deck_size }) {
    const laid = cards.length
      ? cards.map((card) => face(card))
      : Array.from({ length: card_count }, () => faceDown());
    return html`<div class="spots large">${deck(deck_size)}${spot(t("Round {number}", { number: round }), laid)}</div>`;
  },

  dock: (table, state) =>
    shoutForm(table, state, {
      type: "cruel.shout",
      faces: state.cards,
      shout: { type: "cruel.shout", round: state.round },
      more: roundButton(table, state, "cruel.deal", tc("verb", "Deal"), "primary"),
    }),
});
