// The tokens that this browser holds for each match. They never go into an address.

import { hall, randomText } from "./api.js";
import { keysFrom, load, save } from "./storage.js";

/** @import * as Api from "linkhall" */
/** @typedef {{player: string, token: string}} Seat */

/**
 * @typedef {object} Keys
 * @property {string} id
 * @property {Seat[]} seats More than one if people share this device.
 * @property {string} [host]
 * @property {string} [invite]
 * @property {string} [spectator]
 * @property {{game: string, title: string | null, status: string, at: number}} [seen]
 */

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return load(`match:${id}`, { id, seats: [] });
}

/** @param {string} id @param {Partial<Keys>} change */
export function keep(id, change) {
  save(`match:${id}`, { ...keysOf(id), ...change, id });
}

/** @param {string} id @param {Seat} seat */
export function keepSeat(id, seat) {
  const others = keysOf(id).seats.filter(({ player }) => player !== seat.player);
  keep(id, { seats: [...others, seat] });
}

/** For a token that the server no longer takes. @param {string} id @param {string} token */
export function dropToken(id, token) {
  const keys = keysOf(id);
  keys.seats = keys.seats.filter((seat) => seat.token !== token);
  for (const kind of /** @type {const} */ (["host", "invite", "spectator"])) {
    if (keys[kind] === token) keys[kind] = undefined;
  }
  keep(id, keys);
}

/** Every token carries over to a rematch. @param {string} id @param {string} next */
export function carryOver(id, next) {
  const { seen, ...keys } = keysOf(id);
  if (!keysOf(next).seats.length) keep(next, keys);
}

/** @param {string} id */
export function forget(id) {
  for (const key of [`match:${id}`, ...keysFrom(`draft:${id}:`)]) save(key, null);
}

export function recentMatches() {
  const all = keysFrom("match:").map((key) => keysOf(key.slice("match:".length)));
  return all.filter(({ seen }) => seen).sort((a, b) => (b.seen?.at ?? 0) - (a.seen?.at ?? 0));
}

/** Opens a match, of which this browser is the host. @param {Api.NewMatch} match */
export async function host({ rules, ...settings }) {
  const match = await hall.createMatch(rules, settings);
  const { id, host_token, invite_token, spectator_token } = match;
  keep(id, { host: host_token, invite: invite_token, spectator: spectator_token });
  return match.view();
}

/** @param {Api.View} view @param {string} name */
export async function takeSeat({ id, sandbox }, name) {
  const keys = keysOf(id);
  // Entropy keeps the operator from picking the deal. A sandbox must repeat, so it gets none.
  const entropy = sandbox ? null : randomText();
  const token = keys.host ?? keys.invite ?? keys.seats[0]?.token;
  const joined = await hall.match(id, token).join(name, { entropy });
  keepSeat(id, { player: joined.player, token: joined.token });
  keep(id, { spectator: joined.spectator_token });
  return joined.player;
}
