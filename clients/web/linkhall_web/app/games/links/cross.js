// Cross: a table that grows in rows and columns.

import { isolated, t, tn } from "../../language.js";
import { act, html, keyed, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { inHand } from "../../parts/players.js";
import { face, pickable } from "./faces.js";
import { mode, roundButton, waiting } from "./mode.js";
import { shoutForm, startTyping } from "./shout.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @typedef {Api.LinksCrossState} State */
/** @typedef {{x: number, y: number}} Place */

/** @param {Place | undefined} a @param {{x: number | null, y: number | null}} b */
const samePlace = (a, b) => a?.x === b.x && a?.y === b.y;

/** @param {Table} table @param {State} state
 * @returns {{card?: Api.LinksCard, side: number, space?: Api.CrossSpace}} */
const picksOf = (table, { round, phase }) =>
  table.savedPicks("cross", `${round} ${phase}`, () => ({ side: 0 }));

/** @param {Table} table @param {State} state */
function prompt(table, state) {
  const { card, space } = picksOf(table, state);
  if (table.can("links.ready")) return t("Read your cards, then get ready.");
  if (table.can("cross.discard")) return t("A long line! You may shed one more card.");
  if (state.phase === "ready") return waiting(table);
  if (!table.can("cross.shout")) {
    const name = table.name(state.turn);
    return state.phase === "discard"
      ? t("{name} may shed a card.", { name })
      : t("{name} is looking for a word.", { name });
  }
  if (!card) return t("Pick a side of one of your cards.");
  return space
    ? t("Shout a noun that fits the whole row and column.")
    : t("Pick a space on the table.");
}

/** @param {Table} table @param {State} state */
function board(table, state) {
  const picks = picksOf(table, state);
  const places = [...state.table, ...state.spaces];
  const left = Math.min(...places.map(({ x }) => x));
  const top = Math.min(...places.map(({ y }) => y));
  const at = (/** @type {Place} */ { x, y }) => `grid-area: ${y - top + 1} / ${x - left + 1}`;
  const cards = state.table.map(
    (card) =>
      html`<div .style=${at(card)} ?data-reveal=${card === state.table.at(-1)}>${face(card.face)}</div>`,
  );
  const spaces = state.spaces.map((space) => {
    const picked = samePlace(picks.space, space);
    const claimed = state.claims.find((claim) => samePlace(space, claim))?.faces?.[0];
    const laid = claimed ?? (picked ? picks.card?.faces[picks.side] : undefined);
    const pick = () => ((picks.space = space), picks.card && startTyping());
    const label = t("Space in row {row}, column {column}, with {faces}.", {
      row: space.y - top + 1,
      column: space.x - left + 1,
      faces: space.faces.map(({ text }) => isolated(text)).join(", "),
    });
    return html`<button type="button" class="pick space" .style=${at(space)} aria-pressed=${picked}
      ?disabled=${!table.can("cross.shout")} @click=${act(pick)}>
      <span class="unseen">${label}</span> ${laid ? face(laid) : html`<span class="slot">${space.bonus ? t("bonus") : "+"}</span>`}
    </button>`;
  });
  return html`<div class="cross" data-scrolls tabindex="0" role="group" aria-label=${t("Cards on the table")}>
      <div>${cards}${spaces}</div>
    </div>
    <p class="caption">${tn("{n} card in the deck", "{n} cards in the deck", state.deck_size)}</p>`;
}

/** @param {Table} table @param {State} state */
function dock(table, state) {
  const { round, hand } = state;
  if (!hand) return nothing;
  const picks = picksOf(table, state);
  const { card, side, space } = picks;
  const shedding = table.can("cross.discard");
  /** @param {number | null} id */
  const shed = (id) => table.send({ type: "cross.discard", round, card: id });
  const cards = hand.map((held, index) => {
    const sides = held.faces.map((shown, heldSide) => {
      const picked = card?.id === held.id && (shedding || side === heldSide);
      const pick = () => (
        Object.assign(picks, { card: held, side: heldSide }),
        space && startTyping()
      );
      return pickable(shown, picked, (shedding || table.can("cross.shout")) && pick);
    });
    return keyed(
      held.id,
      html`<div class="two-sided" role="group" aria-label=${t("Card {number}", { number: index + 1 })}>${sides}</div>`,
    );
  });
  return html`<div class="cross-hand" tabindex="0" role="group" aria-label=${t("Your hand")} ?hidden=${state.claims.length > 0}>${cards}</div>
    ${shoutForm(table, state, {
      type: "cross.shout",
      faces: [card?.faces[side], ...(space?.faces ?? [])],
      shout:
        card && space
          ? { type: "cross.shout", round, card: card.id, side, x: space.x, y: space.y }
          : t("Pick a side of a card and a space first."),
      more: [
        roundButton(table, state, "links.ready", t("Ready"), "primary"),
        roundButton(table, state, "links.pass", t("Pass and draw"), "small"),
        shedding && card ? button(t("Shed this card"), () => shed(card.id), "primary") : nothing,
        shedding ? button(t("Keep them all"), () => shed(null)) : nothing,
      ],
    })}`;
}

/** @type {import("../game.js").Game<State>} */
export const cross = mode({
  howTo: () => [
    t(
      "On your turn, pick one side of a card in your hand and a space next to the cards on the table.",
    ),
    t(
      "Shout a noun that fits your card and every card in the unbroken row and column through that space.",
    ),
    t(
      "Join a line that already has three cards, and you may shed a second card. Fail, and you draw one.",
    ),
    t(
      "The hourglass is flipped, not refilled: the quicker you are, the less time the next player has. An empty hand wins.",
    ),
  ],
  seat: (_, { hand_sizes, phase, ready }, seat) =>
    html`<span>${inHand(hand_sizes[seat])}${phase === "ready" && ready.includes(seat) ? ` · ${t("ready")}` : ""}</span>`,
  breakdown: (_, { hand_sizes }, seat) => tn("{n} in hand", "{n} in hand", hand_sizes[seat]),
  prompt,
  board,
  dock,
});
