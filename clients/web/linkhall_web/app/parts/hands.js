// What the players held in secret, laid open in a replay.

import { term } from "../games/links/faces.js";
import { playingCard } from "../games/rise/cards.js";
import { t } from "../language.js";
import { html, nothing } from "../page.js";
import { nameplate } from "./players.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

/** @param {Api.Face[]} faces */
const bothSides = (faces) => faces.map(term);

/** @param {Api.LinksSpeedyState | Api.LinksBlitzState} state */
const oneCard = ({ card }) => (card ? [bothSides(card)] : []);

/** @type {Record<string, (state: any) => unknown[]>} For each game with secret cards. */
const CARDS = {
  linko: (/** @type {Api.LinkoState} */ { hand }) =>
    (hand ?? []).map((card) => html`<span class="number-card value-${card}"><b>${card}</b></span>`),
  rise: (/** @type {Api.RiseState} */ { hand, played }) => [
    ...(hand ?? []).map(playingCard),
    ...(played ? [html`${playingCard(played)}<small>${t("played face down")}</small>`] : []),
  ],
  "links-cross": (/** @type {Api.LinksCrossState} */ { hand }) =>
    (hand ?? []).map(({ faces }) => bothSides(faces)),
  "links-speedy": oneCard,
  "links-blitz": oneCard,
};

/** @param {string} game */
export const hasHands = (game) => Object.hasOwn(CARDS, game);

/** @param {Table} table @param {Api.View[]} views One moment, as each of some seats saw it. */
export function openHands(table, views) {
  const hands = views.flatMap(({ game, state, you, players }) => {
    if (!state || you.seat === null) return [];
    const player = players[you.seat];
    return html`<div role="group" aria-label=${t("{name}’s hand", { name: player.name })}>
      ${nameplate(table, player)}
      <ul>${CARDS[game](state).map((card) => html`<li>${card}</li>`)}</ul>
    </div>`;
  });
  return hands.length ? html`<div class="panel open-hands">${hands}</div>` : nothing;
}
