// The server's list of games, and the module that draws each.

import { hall } from "./api.js";
import { linko } from "./games/linko.js";
import { blitz } from "./games/links/blitz.js";
import { cross } from "./games/links/cross.js";
import { cruel } from "./games/links/cruel.js";
import { negative, original } from "./games/links/grid.js";
import { speedy } from "./games/links/speedy.js";
import { storm } from "./games/links/storm.js";
import { plain } from "./games/plain.js";
import { rise } from "./games/rise/rise.js";

/** @import * as Api from "linkhall" */
/** @import { Game } from "./games/game.js" */

/** @type {Record<string, Game<any>>} */
const MODULES = {
  linko,
  "links-original": original,
  "links-negative": negative,
  "links-cruel": cruel,
  "links-speedy": speedy,
  "links-cross": cross,
  "links-storm": storm,
  "links-blitz": blitz,
  rise,
};

/** @type {Api.GameInfo[]} */
export let games = [];

export async function loadCatalogue() {
  games = await hall.games();
}

/** @param {string} id */
export function infoOf(id) {
  return games.find((game) => game.id === id);
}

/** @param {string} id */
export function nameOf(id) {
  return infoOf(id)?.name ?? id;
}

/** @param {string} id */
export function hasOwnTable(id) {
  return Object.hasOwn(MODULES, id);
}

/** @param {string} id @returns {Game<Api.State>} */
export function moduleOf(id) {
  const game = infoOf(id);
  return game && !hasOwnTable(id) ? plain(game) : MODULES[id];
}

/** How many may play, with teams or without. @param {Api.GameInfo} game */
export function playerCounts(game) {
  return [...game.player_counts, ...game.team_player_counts];
}
