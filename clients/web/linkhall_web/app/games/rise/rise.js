// LINK: RISE: two cards, a prompt and three clocks. Its table is loaded only for its own matches.

import { t } from "../../language.js";
import { nothing, redraw } from "../../page.js";

/** @import * as Api from "linkhall" */

/** @type {typeof import("./cockpit.js") | undefined} */
let cockpit;
/** @type {Promise<unknown> | undefined} */
let loading;
let failed = false;

function loaded() {
  loading ??= import("./cockpit.js")
    .then(
      (module) => (cockpit = module),
      () => (failed = true),
    )
    .then(redraw);
  return cockpit;
}

const meanwhile = () =>
  failed ? t("The table did not load. Reload the page.") : t("Laying the table …");

/** @type {import("../game.js").Game<Api.RiseState>} */
export const rise = {
  family: "rise",
  howTo: () => [
    t("You are two pilots in one mech. Describe yourselves, the mech, your mission and the enemy."),
    t(
      "Each scene, the lead plays a card face down and may give a hint. The other answers, and the pair gives you a prompt.",
    ),
    t(
      "Tell the scene, in writing or aloud. Then agree on what came of it: the mission, danger or enemy clock ticks.",
    ),
    t(
      "As danger grows, your hands shrink. When a clock is full, tell the epilogue. Nobody wins, and the story is yours to keep.",
    ),
  ],
  lobby: (table) => loaded()?.playsetInLobby(table) ?? nothing,
  prompt: (table, state) => loaded()?.prompt(table, state) ?? meanwhile(),
  seat: (table, state, seat) => loaded()?.seat(table, state, seat),
  board: (table, state) => loaded()?.board(table, state),
  desk: (table, state) => loaded()?.desk(table, state),
  dock: (table, state) => loaded()?.dock(table, state),
};
