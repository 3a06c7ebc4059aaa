// The tokens that this browser holds for each match. None stays in an address.

import { hall } from "./api.js";
import { infoOf } from "./catalogue.js";
import { keepEntropy, newEntropy } from "./evidence.js";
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
 * @property {string} [copied] From a seat's link, until the server has said whose it is.
 * @property {string} [next] Its rematch.
 * @property {boolean} [reminded] To save the seat's link.
 * @property {{game: string, title: string | null, status: string, at: number, players?: string[]}} [seen]
 */

const PATIENCE_SECONDS = { live: 120, story: 3600 };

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

/** @param {string} id @param {string} token @param {Api.View["you"]} you What the token gives. */
export function keepCopied(id, token, { player, host }) {
  if (player) keepSeat(id, { player, token });
  else if (host) keep(id, { host: token });
  keep(id, { copied: undefined });
}

/** For a token that the server no longer takes. @param {string} id @param {string} token */
export function dropToken(id, token) {
  const keys = keysOf(id);
  keys.seats = keys.seats.filter((seat) => seat.token !== token);
  for (const kind of /** @type {const} */ (["host", "invite", "spectator", "copied"])) {
    if (keys[kind] === token) keys[kind] = undefined;
  }
  keep(id, keys);
}

/** Keeps a token's player present, or drops a token that no longer works.
 * @param {string} id @param {string} token */
export function askPresence(id, token) {
  const asked = hall.match(id, token).presence({ retrySeconds: 0 });
  return asked.catch((error) => error.code === "token_invalid" && dropToken(id, token));
}

/** After the old one has ended. @param {string} id */
export async function renewSpectatorToken(id) {
  const token = ownToken(id);
  const asked = token && hall.match(id, token).fetchSpectatorToken();
  const spectator = await Promise.resolve(asked).catch(() => {}); // it is refused to one who has left
  if (spectator) keep(id, { spectator });
}

/** The token that plays or hosts there. @param {string} id @returns {string | undefined} */
export function ownToken(id) {
  const { seats, host } = keysOf(id);
  return seats[0]?.token ?? host;
}

/** Every token carries over to a rematch. @param {string} id @param {string} next */
export function carryOver(id, next) {
  const { seats, host, invite, spectator } = keysOf(id);
  const known = keysOf(next);
  keep(id, { next });
  if (!known.seats.length) keep(next, { host, invite, spectator, ...known, seats });
}

/** @param {string} id */
export function forget(id) {
  for (const key of [`match:${id}`, `evidence:${id}`, ...keysFrom(`draft:${id}:`)]) save(key, null);
}

export function recentMatches() {
  const all = keysFrom("match:").map((key) => keysOf(key.slice("match:".length)));
  return all.filter(({ seen }) => seen).sort((a, b) => (b.seen?.at ?? 0) - (a.seen?.at ?? 0));
}

/** How long a host may stay silent: never less than a move may take. @param {Api.Rules} rules */
function patienceFor(rules) {
  const { turn_seconds, hourglass_seconds } = /** @type {Record<string, unknown>} */ (rules);
  const pace = infoOf(rules.game)?.tags.includes("story") ? "story" : "live";
  return Math.max(PATIENCE_SECONDS[pace], Number(turn_seconds ?? hourglass_seconds) || 0);
}

/** Opens a match, of which this browser is the host. @param {Api.NewMatch} match */
export async function host({ rules, ...settings }) {
  settings.host_patience_seconds ??= patienceFor(rules);
  // Only Links has refusals to record, but a rematch keeps the setting and may change the game.
  settings.record_refusals ??= true;
  const match = await hall.createMatch(rules, settings);
  const { id, host_token, invite_token, spectator_token } = match;
  keep(id, { host: host_token, invite: invite_token, spectator: spectator_token });
  return match.view();
}

/** @param {Api.View} view @param {string} name */
export async function takeSeat(view, name) {
  const { id, sandbox } = view;
  const keys = keysOf(id);
  const token = keys.host ?? keys.invite ?? keys.seats[0]?.token;
  const handle = hall.match(id, token);
  // Entropy keeps the operator from picking the deal. A sandbox must repeat, so it gets none.
  const entropy = sandbox ? null : await newEntropy(handle, view);
  const joined = await handle.join(name, { entropy });
  if (entropy) keepEntropy(id, joined.player, entropy);
  keepSeat(id, { player: joined.player, token: joined.token });
  keep(id, { spectator: joined.spectator_token });
  return joined.player;
}
