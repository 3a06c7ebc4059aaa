// The server's list of games, and the module that draws each.

import { hall } from "./api.js";
import { redraw, withStyles } from "./page.js";

/** @import * as Api from "linkhall" */
/** @import { Game } from "./games/game.js" */

/** @type {Record<string, () => Promise<Game<any>>>} */
const MODULES = {
  linko: async () => (await import("./games/linko.js")).linko,
  "links-original": async () => (await import("./games/links/grid.js")).original,
  "links-negative": async () => (await import("./games/links/grid.js")).negative,
  "links-cruel": async () => (await import("./games/links/cruel.js")).cruel,
  "links-speedy": async () => (await import("./games/links/speedy.js")).speedy,
  "links-cross": async () => (await import("./games/links/cross.js")).cross,
  "links-storm": async () => (await import("./games/links/storm.js")).storm,
  "links-blitz": async () => (await import("./games/links/blitz.js")).blitz,
  rise: async () => (await import("./games/rise/rise.js")).rise,
};

/** @type {WeakMap<Api.GameInfo, {module?: Game<Api.State>, failed?: boolean}>} */
const fetched = new WeakMap();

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

/** @param {Api.GameInfo} game */
async function fetchModule(game) {
  const { id } = game;
  if (!hasOwnTable(id)) return (await withStyles(import("./games/plain.js"), "plain")).plain(game);
  // The cards of Links are also on the home screen, so their styles are here already.
  return withStyles(MODULES[id](), id.startsWith("links-") ? "claims" : id);
}

/** A game's module is fetched when it is first asked for, and the page is drawn again once it is here.
 * @param {string} id */
export function moduleOf(id) {
  const game = infoOf(id);
  if (game && !fetched.has(game)) {
    fetched.set(game, {});
    fetchModule(game)
      .then(
        (module) => fetched.set(game, { module }),
        () => fetched.set(game, { failed: true }),
      )
      .then(redraw);
  }
  return (game && fetched.get(game)) ?? {};
}

/** How many may play, with teams or without. @param {Api.GameInfo} game */
export function playerCounts(game) {
  return [...game.player_counts, ...game.team_player_counts];
}
