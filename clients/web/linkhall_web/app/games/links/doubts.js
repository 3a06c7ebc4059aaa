// Why a word is challenged, and when the bots could not judge one.

import { hall } from "../../api.js";
import { isolated, language, t, tn } from "../../language.js";
import { act, html, nothing, redraw } from "../../page.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { LinksRules, LinksState } from "./mode.js" */

const WEIGHTIER_NEWS = ["links.shouted", "grid.disconnected", "cruel.dealer_named", "table.left"];

/** The place of the face that your next challenge will name. Cruel's claims share their faces.
 * @param {Table} table @param {LinksState} state @returns {{face?: number}} */
export function doubted(table, { game, round, claims }) {
  return table.picks("doubt", game === "links-cruel" ? round : claims[0]?.id, () => ({}));
}

/** @param {Table} table @param {LinksState} state @param {Api.Face[]} faces */
export function doubtable(table, state, faces) {
  const picked = doubted(table, state);
  return faces.map(({ text, colour }, place) => {
    const pick = () => (picked.face = picked.face === place ? undefined : place);
    return html`<button type="button" class="term ${colour}" dir="auto" aria-pressed=${picked.face === place}
      aria-label=${t("Doubt “{face}”", { face: text })} @click=${act(pick)}>${isolated(text)}</button>`;
  });
}

/** @param {Table} table @param {LinksRules} rules @param {Api.ClaimView} claim */
export function doubt(table, rules, claim) {
  const name = table.name(claim.votes[0]?.seat ?? null);
  const face = claim.faces?.[claim.face ?? -1]?.text;
  const lines = [
    claim.doubt === "not_a_word" && t("{name} says that it is no word.", { name }),
    claim.doubt === "not_a_noun" && t("{name} says that it is no noun.", { name }),
    claim.doubt === "repeat" && t("{name} says that it repeats an earlier word.", { name }),
    face && t("{name} doubts “{face}”.", { name, face }),
    face && botsReason(table, rules, claim, face),
    claim.repeats && t("The referee: “{word}” has been used already.", { word: claim.repeats }),
  ].filter(Boolean);
  return lines.length ? html`<p class="doubt">${lines.join(" ")}</p>` : nothing;
}

/** A bot goes by the referee, even at a table that shows no advice.
 * @param {Table} table @param {LinksRules} rules @param {Api.ClaimView} claim @param {string} face */
function botsReason(table, { deck }, { id, word, votes, advice }, face) {
  if (advice || !word || !table.view.players[votes[0]?.seat]?.bot) return "";
  const { why } = table.picks(`reason ${id}`, language, () => {
    const asked = { why: "" };
    hall
      .referee(word, [face], deck === "it" ? "it" : "en")
      .then(([verdict]) => (asked.why = verdict.why))
      .then(redraw, () => {}); // the vote can do without it
    return asked;
  });
  return why && t("The referee: {why}", { why });
}

/** Of the word that stood last, until there is weightier news, or the round after next.
 * @param {Table} table @param {LinksState} state */
export function unjudged(table, { used_words }) {
  const word = used_words.at(-1);
  const seats = [];
  for (let version = table.view.version, rounds = 0; version > 0 && rounds < 2; version--) {
    const event = table.match.events[version - 1]?.data;
    if (!event || WEIGHTIER_NEWS.includes(event.type)) break;
    if (event.type === "links.round_began") rounds++;
    if (event.type === "links.accepted" && event.unsure && event.word === word)
      seats.unshift(event.seat);
  }
  if (!word || !seats.length) return "";
  return tn(
    "{names} could not judge “{word}”, and let it stand.",
    "{names} could not judge “{word}”, and let it stand.",
    seats.length,
    { names: table.names(seats), word },
  );
}
