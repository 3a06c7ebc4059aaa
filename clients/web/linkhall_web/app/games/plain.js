// The table of a game that has none of its own, made from its view and its listed actions.

import { t } from "../language.js";
import { html, nothing } from "../page.js";
import { spaced } from "../wording.js";
import { commandsOf, fieldsOf } from "./plain/description.js";
import { moves } from "./plain/moves.js";
import { facts, inWords, isTimer, timer } from "./plain/values.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */
/** @typedef {Record<string, any>} Fields */

/** The view's fields, by the part of the table that shows them.
 * @param {"seats" | "prompt" | "board"} part @param {Fields} view */
function fieldsIn(part, { game, ...state }) {
  const described = fieldsOf("State", game);
  return Object.entries(state).filter(([name, value]) => {
    const bySeat = Array.isArray(value) && /^By seat/.test(described?.[name]?.description ?? "");
    return part === (bySeat ? "seats" : isTimer(name) ? "prompt" : "board");
  });
}

/** @param {Table} table */
function prompt(table) {
  const { to_move } = table.view;
  if (table.awaitsYou) return t("Choose below.");
  return to_move.length
    ? t("Waiting for {names}.", { names: table.names(to_move) })
    : t("The match goes on.");
}

/** @param {Table} table @param {Fields} state @param {number} seat */
function seat(table, state, seat) {
  return fieldsIn("seats", state).map(([name, values]) =>
    values[seat] === null || values[seat] === undefined
      ? nothing
      : html`<small dir="auto">${spaced(name)}: <b>${inWords(table, name, values[seat])}</b></small>`,
  );
}

/** @param {Api.GameInfo} game @returns {import("./game.js").Game<Fields>} */
export function plain(game) {
  return {
    family: "generic",
    howTo: () => [
      game.summary,
      ...commandsOf(game.id).flatMap(({ description }) => description ?? []),
    ],
    prompt,
    timer: (table, state) =>
      fieldsIn("prompt", state).map(([name, endsAt]) => timer(table, name, endsAt)),
    seat,
    board: (table, state) => facts(table, fieldsIn("board", state)),
    dock: moves,
  };
}
