// The matches that this browser has been to, as they stand now. Those that await you come first.

import { asProblem, hall } from "../api.js";
import { forget, keep, keysOf, recentMatches } from "../keys.js";
import { listed, locale, t, tc, tn } from "../language.js";
import { html, nothing, redraw } from "../page.js";
import { iconButton } from "../parts/frame.js";
import { spokenCode } from "../wording.js";
import { matchLink, statusName } from "./home.js";

/** @import * as Api from "linkhall" */
/** @import { Keys } from "../keys.js" */
/** @typedef {Api.View | "refused" | "missing" | undefined} Answer Nothing until the server answers. */

const FEW = 3;
const [AWAITS, GOES_ON, OVER] = [0, 1, 2];

/** @param {string} status */
const hasEnded = (status) => status === "finished" || status === "abandoned";

/** @param {Keys} keys @param {Map<string, Answer>} answers */
async function ask({ id, seats, host, spectator, invite, seen }, answers) {
  answers.set(id, undefined);
  if (seen?.players && hasEnded(seen.status)) return;
  try {
    const view = await hall.match(id, seats[0]?.token ?? host ?? spectator ?? invite).view();
    answers.set(id, view);
    const kept = keysOf(id).seen; // unless it was forgotten meanwhile
    const players = view.players.map(({ name }) => name);
    if (kept) keep(id, { seen: { ...kept, status: view.status, players } });
  } catch (error) {
    const { code } = asProblem(error);
    if (code === "token_invalid") answers.set(id, "refused");
    if (code === "not_found") answers.set(id, "missing");
  }
  redraw();
}

/** @param {Keys} keys @param {Answer} view @returns {[rank: number, state?: string]} */
function standing({ seats, seen }, view) {
  if (seen && hasEnded(seen.status)) return [OVER, statusName(seen.status)];
  if (!view) return [GOES_ON];
  if (view === "refused" && seats.length) return [OVER, t("No longer your seat")];
  if (typeof view === "string") return [OVER, t("Out of reach")];
  const own = view.players.filter(({ player }) => seats.some((seat) => seat.player === player));
  const playing = own.filter(({ left }) => !left);
  if (own.length && !playing.length) return [OVER, t("You no longer play")];
  if (view.paused) return [GOES_ON, tc("match", "Paused")];
  if (playing.some(({ seat }) => view.to_move.includes(seat))) return [AWAITS, t("Your move")];
  if (view.status === "playing" && !own.length) return [GOES_ON, t("You are watching")];
  return [GOES_ON, statusName(view.status)];
}

/** @param {Keys} keys @param {number} rank @param {string} [state] */
function row({ id, seen, seats, host }, rank, state) {
  if (!seen) return nothing;
  const atStake = (seats.length || host) && !hasEnded(seen.status);
  const drop = () =>
    (!atStake || confirm(t("Forget this match? This device loses its seat."))) && forget(id);
  const day = new Date(seen.at).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  const detail = html`${listed(seen.players ?? [])}<br />
    ${state ? html`<b class=${rank === AWAITS ? "flag" : ""}>${state}</b> · ` : nothing}${day}`;
  return html`<li>
    ${matchLink(id, seen.game, seen.title, detail)}
    ${iconButton("close", t("Forget {code}", { code: spokenCode(id) }), drop)}
  </li>`;
}

/** @param {Map<string, Answer>} answers By match. Whatever it lacks is asked for. */
export function yourMatches(answers) {
  const matches = recentMatches().map((keys) => {
    if (!answers.has(keys.id)) ask(keys, answers);
    const [rank, state] = standing(keys, answers.get(keys.id));
    return { rank, drawn: row(keys, rank, state) };
  });
  const rows = matches.sort((a, b) => a.rank - b.rank).map(({ drawn }) => drawn);
  const more = rows.splice(Math.max(FEW, matches.filter(({ rank }) => rank === AWAITS).length));
  return html`<section class="stack" aria-labelledby="recent">
    <h2 id="recent">${t("Your matches")}</h2>
    <ul class="matches">${rows}</ul>
    ${
      more.length
        ? html`<details><summary>${tn("{n} more", "{n} more", more.length)}</summary><ul class="matches">${more}</ul></details>`
        : nothing
    }
  </section>`;
}
