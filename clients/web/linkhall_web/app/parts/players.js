// How a player is shown: a colour, and always their initial or name with it.

import { isolated, t, tc, tn } from "../language.js";
import { html, nothing } from "../page.js";
import { load } from "../storage.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

/** @param {Api.View} view */
export function inTeams({ rules }) {
  return "teams" in rules && rules.teams;
}

/** Team mates share one. @param {Api.View} view @param {number} seat */
export function colourOf(view, seat) {
  return `colour-${inTeams(view) ? seat >> 1 : seat}`;
}

/** @param {Table} table @param {number} seat */
export function marker(table, seat) {
  const [initial] = table.name(seat).trim();
  return html`<span class="marker ${colourOf(table.view, seat)}" aria-hidden="true">${initial}</span>`;
}

/** @param {Table} table @param {Api.PlayerView} player */
export function nameplate(table, player) {
  const { seat, name, bot, bot_level: level, left, host } = player;
  const away = table.isAway(player);
  const notes = [
    away && t("away"),
    seat === table.seat && t("you"),
    inTeams(table.view) && t("team {number}", { number: (seat >> 1) + 1 }),
    host && !table.view.result && t("host"),
    bot && (level === "hard" ? t("hard bot") : t("easy bot")),
    left && howGone(player),
  ].filter(Boolean);
  return html`<span class="nameplate ${away ? "away" : ""}">
    ${marker(table, seat)}
    <span><b dir="auto">${isolated(name)}</b> ${notes.length ? html`<small>${notes.join(", ")}</small>` : nothing}</span>
  </span>`;
}

/** @param {Api.PlayerView} player */
function howGone({ kicked, resigned }) {
  if (resigned) return t("resigned");
  return kicked ? t("removed") : tc("has left the match", "left");
}

/** The values of a sentence whose number stands out. @param {number} n */
export function bold(n) {
  return { n: html`<b>${n}</b>` };
}

/** @param {number} cards */
export function inHand(cards) {
  return tn("{n} in hand", "{n} in hand", cards, bold(cards));
}

/** @param {boolean} required @param {string} [label] @param {string} [value] */
export function nameField(required, label = t("Your name"), value = load("name", "")) {
  return html`<label class="field">
    <span>${label}</span>
    <input name="name" ?required=${required} pattern=".*\\S.*" maxlength="40" autocomplete="nickname" dir="auto" value=${value} />
  </label>`;
}
