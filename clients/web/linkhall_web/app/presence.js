// Who is at the table. A page vouches for its players only while it is visible and its timers run.

import { askPresence, keysOf } from "./keys.js";
import { redraw } from "./page.js";

/** @import * as Api from "linkhall" */
/** @import { Match } from "./match.js" */

const RENEW_MS = 10_000;

export class Presence {
  /** @type {string[] | undefined} */
  #present;
  #match;
  #timer;
  #refusing = false;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#timer = setInterval(this.#renew, RENEW_MS);
    document.addEventListener("visibilitychange", this.#renew);
  }

  close() {
    clearInterval(this.#timer);
    document.removeEventListener("visibilitychange", this.#renew);
  }

  /** @param {Api.PlayerView} someone */
  isAway({ player, bot, left }) {
    const { view } = this.#match;
    if (bot || left || view?.result || player === view?.you.player) return false;
    return this.#present?.includes(player) === false;
  }

  /** Whether the awaited seats have used up the table's patience. */
  get overdue() {
    const end = this.#match.view?.patience_ends_at;
    return !!end && this.#match.localTime(end) <= performance.now();
  }

  /** @param {string[]} present */
  take(present) {
    this.#present = present;
    redraw();
  }

  /** @param {Api.Event[]} news */
  hear(news) {
    // The server sees a newcomer only at their next request.
    for (const { data } of news) if (data.type === "table.joined") this.#present?.push(data.player);
    this.#refuseClaim();
  }

  /** Not on a television, which may stay on long after its host has gone. */
  async #refuseClaim() {
    const match = this.#match;
    if (document.hidden || match.shared || this.#refusing) return;
    if (!match.view?.allowed.includes("table.refuse_claim")) return;
    this.#refusing = true;
    await match.deliver({ type: "table.refuse_claim" }).catch(() => {});
    this.#refusing = false;
  }

  #renew = () => {
    const match = this.#match;
    const { id, view, token } = match;
    if (document.hidden || match.trouble || !view || view.result) return;
    // The follower reports any trouble, so a failure here only waits for the next turn.
    match.handle.presence({ retrySeconds: 0 }).then(
      (present) => this.take(present),
      () => {},
    );
    for (const seat of match.shared ? [] : keysOf(id).seats) {
      if (seat.token !== token) askPresence(id, seat.token);
    }
    this.#refuseClaim();
    // No event tells a host who took over that they may now act.
    if (this.overdue && view.you.host && !view.allowed.includes("table.kick")) match.refresh();
  };
}
