// Follows a match to its latest rematch, in which every token of this browser works too.

import { hall } from "./api.js";
import { carryOver, keysOf, ownToken, recentMatches } from "./keys.js";
import { redraw } from "./page.js";

/** @import * as Api from "linkhall" */

const MOST_SEARCHED = 10;
const ASK_MS = 4000;

/** Carries the tokens along. @param {string} id @param {(id: string) => string | undefined} tokenFor
 * @returns {Promise<Api.View>} */
async function latestOf(id, tokenFor) {
  const view = await hall.match(id, tokenFor(id)).view();
  if (!view.next_match) return view;
  carryOver(id, view.next_match);
  return latestOf(view.next_match, tokenFor);
}

/** Carries tokens over to rematches that this browser has not seen open. A private one does not
 * say what it follows, so the latest matches are asked what follows them. */
export function findRematches() {
  const latest = recentMatches().slice(0, MOST_SEARCHED);
  return Promise.allSettled(latest.map(({ id }) => ownToken(id) && latestOf(id, ownToken)));
}

/** A player's own token would show them as present in a match that they are not looking at.
 * @param {string} id */
function onlookersToken(id) {
  const { spectator, invite } = keysOf(id);
  return spectator ?? invite ?? ownToken(id);
}

/** Tells a player who is still on an old result how the rematch stands. */
export class RematchWatch {
  /** @type {Api.View | undefined} The latest rematch. */
  view;
  /** @type {number | undefined} */
  #timer;
  #closed = false;

  /** @param {string} id @param {() => void} onChange */
  constructor(id, onChange) {
    const ask = async () => {
      // A failure here is no news: the match's own stream tells of a lost connection.
      this.view = await latestOf(this.view?.id ?? id, onlookersToken).catch(() => this.view);
      if (this.#closed) return;
      this.#timer = setTimeout(ask, ASK_MS);
      onChange();
      redraw();
    };
    ask();
  }

  /** Whether it is the move of someone who plays on this device. */
  get awaitsYou() {
    const { id = "", players = [], to_move = [] } = this.view ?? {};
    return keysOf(id).seats.some(({ player }) =>
      to_move.some((seat) => players[seat].player === player),
    );
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }
}
