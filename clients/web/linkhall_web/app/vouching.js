// While the page is visible, it speaks for everyone who plays on this device. The client's store
// keeps only the seat that is shown present.

import { askPresence, keysOf } from "./keys.js";
import { redraw } from "./page.js";

/** @import { Match } from "./match.js" */

const RENEW_MS = 10_000;

/** Gives the function that stops it. @param {Match} match */
export function vouch(match) {
  function renew() {
    const { id, view, token } = match;
    if (document.hidden || match.trouble || !view || view.result) return;
    for (const seat of match.shared ? [] : keysOf(id).seats) {
      if (seat.token !== token) askPresence(id, seat.token);
    }
    refuseClaim(match);
    redraw(); // the table's patience runs out with no event
  }

  const timer = setInterval(renew, RENEW_MS);
  document.addEventListener("visibilitychange", renew);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", renew);
  };
}

/** Not on a television, which may stay on long after its host has gone. @param {Match} match */
export function refuseClaim(match) {
  if (document.hidden || match.shared || !match.view?.allowed.includes("table.refuse_claim"))
    return;
  match.deliver({ type: "table.refuse_claim" }).catch(() => {});
}
