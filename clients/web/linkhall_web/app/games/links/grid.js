// Original and Negative: a grid of sixteen cards, and stars that must join two sides.

import { t, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { star } from "../../parts/icons.js";
import { colourOf } from "../../parts/players.js";
import { deck, face, pickable, spot, stars, term } from "./faces.js";
import { mode, roundButton } from "./mode.js";
import { shoutForm, startTyping } from "./shout.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @typedef {Api.LinksOriginalState | Api.LinksNegativeState} State */

/** A picked card stays so when another player wins the round, unless their star covers it.
 * @param {Table} table @param {State} state @returns {{cell: number | null, from: number | null}} */
const picksOf = (table, { round, grid }) =>
  table.savedPicks("grid", round, (before) => ({
    cell: grid[before?.cell]?.star === null ? before.cell : null,
    from: null,
  }));

/** @param {State} state @param {number | null} seat */
const heldBy = ({ held, parties }, seat) =>
  held[parties.findIndex((party) => seat !== null && party.includes(seat))] ?? [];

/** @param {Table} table @param {State} state */
const mustMove = ({ seat }, { stars_left }) => seat !== null && stars_left[seat] === 0;

/** @param {Table} table @param {State} state */
function prompt(table, state) {
  if (!table.can("grid.shout")) return t("The first word that stands wins the card.");
  const picks = picksOf(table, state);
  if (mustMove(table, state) && picks.from === null) return t("Pick one of your stars to move.");
  if (picks.cell === null) return t("Everyone plays at once. Pick a card of the grid.");
  return state.game === "links-negative"
    ? t("Be first with a noun that fits none of the cards.")
    : t("Be first with a noun that fits all of the cards.");
}

/** @param {Table} table @param {State} state @param {number} seat */
function seat(table, state, seat) {
  const left = state.stars_left[seat];
  const placed = state.grid.filter(({ star }) => star === seat).length;
  return html`${stars(left, left + placed, colourOf(table.view, seat))}
    <span class="terms">${state.parties.some(([first]) => first === seat) ? heldBy(state, seat).map(term) : nothing}</span>`;
}

/** @param {Table} table @param {State} state */
function board(table, state) {
  const picks = picksOf(table, state);
  const may = table.can("grid.shout");
  const claimed = state.claims.map(({ cell }) => cell);
  const cells = state.grid.map(({ face, star: owner }, cell) => {
    const place = html`<span class="unseen">, ${t("row {row}, column {column}", { row: (cell >> 2) + 1, column: (cell % 4) + 1 })}</span>`;
    if (owner === null) {
      const pick = () => ((picks.cell = cell), startTyping());
      const mark = claimed.includes(cell)
        ? html`<span class="claimed">${t("claimed")}</span>`
        : nothing;
      return pickable(face, picks.cell === cell, may && pick, [place, mark]);
    }
    const name = table.name(owner);
    const token = html`<span class="token ${colourOf(table.view, owner)}">
      ${star()}<b dir="auto" aria-hidden="true">${name}</b><span class="unseen">${t("{name}’s star", { name })}</span>
    </span>`;
    const movable = may && owner === table.seat && mustMove(table, state);
    const pick = () => ((picks.from = cell), picks.cell !== null && startTyping());
    return pickable(face, picks.from === cell, movable && pick, [place, token]);
  });
  return html`<div class="grid-table">
    <div class="spots">${deck(state.deck_size)}${state.drawn ? spot(t("Drawn"), face(state.drawn)) : nothing}</div>
    <div class="grid" role="group" aria-label=${t("The grid")} @keydown=${moveWithArrows}>${cells}</div>
  </div>
  ${roundButton(table, state, "links.turn_hourglass", t("Stuck? Turn the hourglass"), "small")}`;
}

/** @param {KeyboardEvent} event */
function moveWithArrows(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  let cell = cells.findIndex((each) => each === event.target) + step;
  while (cells[cell]?.disabled) cell += step;
  cells[cell]?.focus();
}

/** @param {Table} table @param {State} state */
function dock(table, state) {
  const { cell, from } = picksOf(table, state);
  /** @type {Api.GridShout | string} */
  let shout = t("Pick a card of the grid first.");
  if (cell !== null) shout = { type: "grid.shout", round: state.round, cell, from_cell: from };
  if (mustMove(table, state) && from === null)
    shout = t("You have no star left. Pick one of yours to move.");
  return shoutForm(table, state, {
    type: "grid.shout",
    faces: [
      state.drawn,
      cell === null ? null : state.grid[cell].face,
      ...heldBy(state, table.seat),
    ],
    shout,
  });
}

/** @param {() => string} firstStep */
const gridMode = (firstStep) =>
  mode({
    breakdown(_, { grid, parties, held }, seat) {
      const party = parties.findIndex((seats) => seats.includes(seat));
      const placed = grid.filter(({ star }) => star !== null && parties[party].includes(star));
      const cards = tn("{n} card held", "{n} cards held", held[party].length);
      return `${tn("{n} star on the grid", "{n} stars on the grid", placed.length)}, ${cards}`;
    },
    howTo: () => [
      t("It is a race, with no turns: the first word that stands wins the drawn card."),
      firstStep(),
      t(
        "If it stands, your star goes there and you hold the drawn card, so your next word is harder.",
      ),
      t(
        "Join two opposite sides of the grid with your stars to win. Corners that touch count. With no star left, move one.",
      ),
      t("Stuck? Turn the hourglass. If it runs out, everyone’s held cards leave the game."),
      t(
        "If the grid fills or the cards run out, most stars on the grid win. A tie goes to most cards held, then to the longest path.",
      ),
      t(
        "In teams of two, each has three stars, and you share your path and your held cards. If your team mate leaves, their stars are yours.",
      ),
    ],
    prompt,
    seat,
    board,
    dock,
  });

export const original = gridMode(() =>
  t(
    "Pick a free card of the grid. Shout a noun that fits all of these: the drawn card, that grid card and every card you hold.",
  ),
);
export const negative = gridMode(() =>
  t(
    "Pick a free card of the grid. Shout a noun that fits none of these: the drawn card, that grid card and every card you hold.",
  ),
);
