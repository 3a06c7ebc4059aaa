// LINK: RISE: two cards, a prompt and three clocks.

import { t } from "../../language.js";
import { board, dock, prompt, seat } from "./cockpit.js";
import { desk } from "./desk.js";
import { playsetInLobby } from "./guide.js";

/** @import * as Api from "linkhall" */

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
  lobby: playsetInLobby,
  prompt,
  seat,
  board,
  desk,
  dock,
};
