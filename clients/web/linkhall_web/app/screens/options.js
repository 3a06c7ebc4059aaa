// Each game's options, as the fields of a form.

import { hall } from "../api.js";
import { html } from "../page.js";

/** @import * as Api from "linkhall" */
/** @typedef {Api.Rules extends infer R ? (R extends unknown ? keyof R : never) : never} OptionName */

/**
 * @typedef {object} Option
 * @property {OptionName} name
 * @property {string} label
 * @property {boolean | number | null} value A tick box, a number, or a number that may stay empty.
 * @property {RegExp} games
 * @property {number} [min]
 * @property {boolean} [common] Shown without unfolding the rest.
 */

const LINKS = /^links-/;

// prettier-ignore
/** @type {Option[]} */
const OPTIONS = [
  { games: /original|negative/, name: "teams", value: false, common: true, label: "Teams of two" },
  { games: LINKS, name: "spoken", value: false, common: true, label: "One room: say words aloud, and the host gives the verdict" },
  { games: LINKS, name: "referee", value: false, common: true, label: "Show the referee’s advice beside each word" },
  { games: LINKS, name: "hourglass_seconds", value: 30, min: 1, label: "Seconds of sand" },
  { games: LINKS, name: "objection_seconds", value: 5, label: "Seconds to challenge" },
  { games: LINKS, name: "vote_seconds", value: 20, min: 1, label: "Seconds to vote" },
  { games: LINKS, name: "ready_seconds", value: 10, min: 1, label: "Seconds to get ready" },
  { games: /blitz/, name: "answer_seconds", value: 15, min: 1, label: "Seconds to answer" },
  { games: /cross/, name: "min_turn_seconds", value: 0, label: "Least seconds for a turn" },
  { games: /^links-(?!blitz)/, name: "tries", value: 3, min: 1, label: "Tries in a round" },
  { games: LINKS, name: "green", value: null, label: "Easy (green) cards" },
  { games: LINKS, name: "red", value: null, label: "Hard (red) cards" },
  { games: LINKS, name: "shouter_votes", value: true, label: "Shouters vote on their own word (with two players, turn it off to let a challenge win)" },
  { games: LINKS, name: "allow_repeats", value: false, label: "A word may be used again" },
  { games: LINKS, name: "check_words", value: true, label: "Check letters and lengths automatically" },
  { games: /linko/, name: "series", value: false, common: true, label: "A series: one deal for each player" },
  { games: /linko/, name: "turn_seconds", value: null, min: 1, label: "Seconds for a move (empty for no limit)" },
  { games: /linko/, name: "first_seat", value: 0, label: "Seats to skip for the first turn" },
  { games: /rise/, name: "short_clocks", value: false, common: true, label: "Short clocks: danger and enemy fill in 5 steps" },
  { games: /rise/, name: "confirm", value: true, label: "Both pilots agree on each outcome" },
];

/** @param {string} game */
const optionsOf = (game) => OPTIONS.filter(({ games }) => games.test(game));

/** @param {string} name @param {string} label @param {boolean} checked */
export function tickBox(name, label, checked) {
  return html`<label class="tick-box"><input type="checkbox" name=${name} ?checked=${checked} />${label}</label>`;
}

/** @param {string} game @param {boolean} common */
export function optionFields(game, common) {
  return optionsOf(game)
    .filter((option) => Boolean(option.common) === common)
    .map(({ name, label, value, min = 0 }) =>
      typeof value === "boolean"
        ? tickBox(name, label, value)
        : html`<label class="field">
            <span>${label}</span>
            <input type="number" inputmode="numeric" name=${name} min=${min} value=${value ?? ""} />
          </label>`,
    );
}

/** The deck or the playset. @param {string} game */
export function materialFields(game) {
  /** @param {string} label @param {string} accept @param {string} hint */
  const file = (label, accept, hint) =>
    html`<label class="field wide"><span>${label}</span><input type="file" name="material" accept=${accept} /><small>${hint}</small></label>`;
  if (game === "rise") {
    return file(
      "Your own playset",
      ".toml,.json",
      "A TOML or JSON file of combinations and prompts.",
    );
  }
  if (!LINKS.test(game)) return "";
  return html`<label class="field wide">
      <span>Deck</span>
      <select name="deck"><option value="en">English</option><option value="it" lang="it">Italiano</option></select>
    </label>
    ${file("Your own deck", ".csv,.tsv,.txt,.json", "A spreadsheet saved as CSV, with the columns front, back and colour.")}`;
}

/** Uploads the chosen file, if there is one. @param {string} game @param {FormData} fields */
export async function readRules(game, fields) {
  /** @type {Record<string, unknown>} */
  const rules = { game };
  for (const { name, value } of optionsOf(game)) {
    if (typeof value === "boolean") rules[name] = fields.has(name);
    else if (fields.get(name)) rules[name] = Number(fields.get(name));
  }
  if (fields.has("deck")) rules.deck = fields.get("deck");
  const file = fields.get("material");
  if (file instanceof File && file.name) {
    if (game === "rise") rules.playset = (await hall.uploadPlayset(file)).id;
    else rules.deck = (await hall.uploadDeck(file)).id;
  }
  return /** @type {Api.Rules} */ (rules);
}

/** The options of a match that are not the usual ones, in words. @param {Api.RulesView} rules */
export function unusualOptions(rules) {
  /** @type {Record<string, unknown>} */
  const given = rules;
  const unusual = optionsOf(rules.game)
    .filter(({ name, value }) => given[name] !== value && name !== "green" && name !== "red")
    .map(({ name, label }) => {
      const short = label.replace(/ \(.*/, "");
      return given[name] === true
        ? short
        : `${short}: ${given[name] === false ? "no" : given[name]}`;
    });
  if ("deck" in rules) {
    const deck = { en: "English deck", it: "Italian deck" }[rules.deck] ?? "Own deck";
    unusual.unshift(`${deck}, ${rules.green} easy and ${rules.red} hard cards`);
  }
  if ("playset" in rules && rules.playset !== "default") unusual.unshift("Own playset");
  return unusual;
}
