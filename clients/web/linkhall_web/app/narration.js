// The history in sentences.

import { moduleOf } from "./catalogue.js";
import { ending, verdict } from "./screens/result.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "./table.js" */

/** Nothing for an event that is bookkeeping, or newer than this client.
 * @param {Table} table @param {Api.Event} event @returns {string | undefined} */
export function tell(table, { data, by }) {
  switch (data.type) {
    case "table.created":
      return data.follows ? "The rematch opened." : "The table opened.";
    case "table.joined":
      return `${data.name} took a seat.`;
    case "table.left":
      return data.kicked ? `The host removed ${data.name}.` : `${data.name} left.`;
    case "table.arranged":
      return "The host changed the seats.";
    case "table.chatted":
      return `${data.name}: ${data.text}`;
    case "table.started":
      return "The match began.";
    case "table.paused":
      return data.reason === "idle" ? "Nobody moved, so the match paused." : "The host paused.";
    case "table.resumed":
      return "Play goes on.";
    case "table.token_replaced":
      return `The host made a new key for ${data.name}’s seat.`;
    case "table.outage_credited":
      return "The server was away, and gave the lost time back.";
    case "table.finished":
      return `${verdict(table, data.winners)}.`;
    case "table.abandoned":
      return ending(data.reason);
    case "table.rematch_opened":
      return "A new match is waiting.";
  }
  const sentence = moduleOf(table.view.game).tell(table, data);
  return sentence && by === "stand_in" && "seat" in data ? `${sentence} (stand-in)` : sentence;
}

/** The newest sentences, oldest first.
 * @param {Table} table @param {number} most  */
export function latest(table, most) {
  const { events } = table.match;
  const lines = [];
  for (let i = Math.min(table.view.version, events.length); i-- > 0 && lines.length < most;) {
    const text = tell(table, events[i]);
    if (text) lines.unshift({ event: events[i], text });
  }
  return lines;
}
