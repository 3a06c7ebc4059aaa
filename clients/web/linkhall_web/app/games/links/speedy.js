// Speedy: a race to link your card with the top of the deck.

import { t, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { bold } from "../../parts/players.js";
import { deck, face, faceDown, ownCard, spot } from "./faces.js";
import { mode, roundButton, waiting } from "./mode.js";
import { shoutForm, startTyping } from "./shout.js";

/** @import { Table } from "../../table.js" */
/** @typedef {import("linkhall").LinksSpeedyState} State */

/** The side stays picked for as long as you hold the card. @param {Table} table @param {State} state */
const picksOf = (table, { card }) =>
  table.savedPicks("speedy", card?.[0].text, () => ({ side: 0 }));

/** @type {import("../game.js").Game<State>} */
export const speedy = mode({
  howTo: () => [
    t("You hold one card, and only you see its two sides."),
    t("Pick a side, and be the first to shout a noun that fits it and the top card of the deck."),
    t("If it stands, you score and the top card becomes your new card."),
    t("If everyone passes, the top card goes. When the deck is empty, most cards wins."),
  ],

  prompt(table, { phase }) {
    if (table.can("links.ready")) return t("Read your card, then get ready.");
    if (table.can("speedy.shout"))
      return t("Be first to link a side of your card with the top card.");
    return phase === "ready" ? waiting(table) : t("The first word that stands wins the card.");
  },

  seat: (_, { won, phase, ready, passed }, seat) =>
    html`<span>${tn("{n} won", "{n} won", won[seat], bold(won[seat]))}${phase === "ready" && ready.includes(seat) ? ` · ${t("ready")}` : ""}${passed.includes(seat) ? ` · ${t("passed")}` : ""}</span>`,

  breakdown: (_, { won }, seat) => tn("{n} card won", "{n} cards won", won[seat]),

  board(table, state) {
    const picks = picksOf(table, state);
    const choose = (/** @type {number} */ side) => ((picks.side = side), startTyping());
    return html`<div class="spots large">${deck(state.deck_size)}${spot(t("Top card"), state.top ? face(state.top) : faceDown())}</div>
      <div class="spots large">${state.card ? ownCard(state.card, picks.side, table.can("speedy.shout") && choose) : nothing}</div>`;
  },

  dock(table, state) {
    const { side } = picksOf(table, state);
    return shoutForm(table, state, {
      type: "speedy.shout",
      faces: [state.top, state.card?.[side]],
      shout: { type: "speedy.shout", round: state.round, side },
      more: [
        roundButton(table, state, "links.ready", t("Ready"), "primary"),
        roundButton(table, state, "links.pass", t("Pass"), "small"),
      ],
    });
  },
});
