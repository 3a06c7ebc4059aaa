// The matches that this browser has been to, as they stand now. Those that await you come first.

import { asProblem, hall } from "../api.js";
import { carryOver, forget, keep, keysOf, recentMatches } from "../keys.js";
import { listed, locale, t, tc, tn } from "../language.js";
import { html, nothing, redraw } from "../page.js";
import { iconButton } from "../parts/frame.js";
import { spokenCode } from "../wording.js";
import { matchLink, statusName } from "./home.js";

/** @import * as Api from "linkhall" */
/** @import { Keys } from "../keys.js" */
/** @typedef {Api.View | "refused" | "missing" | undefined} Answer Nothing until the server answers. */

const FEW = 3;
const ASK_MS = 10_000;
const MOST_ENDED_ASKED = 10;
const [AWAITS, GOES_ON, OVER, FOLLOWED] = [0, 1, 2, 3];

/** @param {string} status */
const hasEnded = (status) => status === "finished" || status === "abandoned";

/** @param {Keys} keys @param {Map<string, Answer>} answers @param {Keys["seen"]} [before] In the match that it follows. */
async function ask({ id, seats, host, spectator, invite }, answers, before) {
  try {
    const view = await hall.match(id, seats[0]?.token ?? host ?? spectator ?? invite).view();
    answers.set(id, view);
    const kept = keysOf(id).seen ?? before; // unless it was forgotten meanwhile
    const { game, status, next_match: next } = view;
    const players = view.players.map(({ name }) => name);
    if (kept) keep(id, { seen: { ...kept, game, status, players } });
    if (kept && next && (seats.length || host) && !keysOf(next).seen) {
      carryOver(id, next);
      await ask(keysOf(next), answers, { ...kept, at: kept.at + 1 });
    }
  } catch (error) {
    const { code } = asProblem(error);
    if (code === "token_invalid") answers.set(id, "refused");
    if (code === "not_found") answers.set(id, "missing");
  }
  redraw();
}

/** @param {Keys} keys @param {Answer} view @returns {[rank: number, state?: string]} */
function standing({ seats, seen, next }, view) {
  if (seen && hasEnded(seen.status))
    return [next && keysOf(next).seen ? FOLLOWED : OVER, statusName(seen.status)];
  if (!view) return [GOES_ON];
  if (view === "refused" && seats.length) return [OVER, t("No longer your seat")];
  if (typeof view === "string") return [OVER, t("Out of reach")];
  const own = view.players.filter(({ player }) => seats.some((seat) => seat.player === player));
  const playing = own.filter(({ left }) => !left);
  if (own.some(({ staying }) => staying) && !playing.length) return [GOES_ON, t("You resigned")];
  if (own.length && !playing.length) return [OVER, t("You no longer play")];
  if (view.paused) return [GOES_ON, tc("match", "Paused")];
  if (playing.some(({ seat }) => view.to_move.includes(seat))) return [AWAITS, t("Your move")];
  if (view.status === "playing" && !own.length) return [GOES_ON, t("You are watching")];
  return [GOES_ON, statusName(view.status)];
}

/** @param {Keys} keys @param {number} rank @param {string | undefined} state @param {Answer} view */
function row({ id, seen, seats, host }, rank, state, view) {
  if (!seen) return nothing;
  // Until the server has said so, an ended match may have a rematch that needs these tokens.
  const isLast = hasEnded(seen.status) && view && (typeof view === "string" || !view.next_match);
  const atStake = (seats.length || host) && rank !== FOLLOWED && !isLast;
  const drop = () =>
    (!atStake || confirm(t("Forget this match? This device loses its seat."))) && forgetUpTo(id);
  const day = new Date(seen.at).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  const detail = html`${listed(seen.players ?? [])}<br />
    ${state ? html`<b class=${rank === AWAITS ? "flag" : ""}>${state}</b> · ` : nothing}${day}`;
  return html`<li>
    ${matchLink(id, seen.game, seen.title, detail)}
    ${iconButton("close", t("Forget {code}", { code: spokenCode(id) }), drop)}
  </li>`;
}

/** The matches before it go too, or they would bring it back. @param {string} id */
function forgetUpTo(id) {
  const before = recentMatches().find(({ next }) => next === id);
  forget(id);
  if (before) forgetUpTo(before.id);
}

export class YourMatches {
  /** Whether it was your move in any of them, when they were last drawn. */
  awaitYou = false;
  /** @type {Map<string, Answer>} */
  #answers = new Map();
  #asked = new Set();
  #askAgain = () => document.hidden || (this.#asked.clear(), redraw());
  #timer = setInterval(this.#askAgain, ASK_MS);

  constructor() {
    document.addEventListener("visibilitychange", this.#askAgain);
  }

  close() {
    clearInterval(this.#timer);
    document.removeEventListener("visibilitychange", this.#askAgain);
  }

  draw() {
    const answers = this.#answers;
    const matches = recentMatches().map((keys, age) => {
      const { id, seen, next } = keys;
      const settled =
        seen?.players &&
        hasEnded(seen.status) &&
        (next ? keysOf(next).seen : age >= MOST_ENDED_ASKED);
      if (!settled && !this.#asked.has(id)) ask(keys, answers);
      this.#asked.add(id);
      const [rank, state] = standing(keys, answers.get(keys.id));
      return { rank, drawn: row(keys, rank, state, answers.get(id)) };
    });
    const rows = matches.sort((a, b) => a.rank - b.rank).map(({ drawn }) => drawn);
    const upTo = (/** @type {number} */ last) => matches.filter(({ rank }) => rank <= last).length;
    const more = rows.splice(Math.max(Math.min(FEW, upTo(OVER)), upTo(AWAITS)));
    this.awaitYou = upTo(AWAITS) > 0;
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
}
