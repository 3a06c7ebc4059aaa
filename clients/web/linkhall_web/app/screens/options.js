// Each game's options, as the fields of a form.

import { hall } from "../api.js";
import { hasOwnTable } from "../catalogue.js";
import { fieldsOf } from "../games/plain/description.js";
import { language, t, tn } from "../language.js";
import { html, nothing, redraw } from "../page.js";
import { languageName } from "../parts/languages.js";
import { spaced } from "../wording.js";
import { fileField, upload } from "./upload.js";

/** @import * as Api from "linkhall" */
/** @import { DeckChoice } from "../games/links/deck-choice.js" */
/** @typedef {Api.Rules extends infer R ? (R extends unknown ? keyof R : never) : never} OptionName */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {boolean | number | string | null} value The default. A boolean gets a tick box.
 * @property {"integer" | "number" | "string"} [type] Of any other. Left out, it is an integer.
 * @property {(number | string)[]} [choices]
 * @property {number | null} [min] Left out, it is 0.
 * @property {number} [max]
 * @property {string} [hint]
 * @property {boolean} [common] Shown without unfolding the rest.
 */

const LINKS = /^links-/;
const TYPING_SECONDS = 15; // to pick a card and a space in Cross, and type a word

// prettier-ignore
/** @returns {(Option & {name: OptionName, games: RegExp})[]} */
const ownOptions = () => [
  { games: /original|negative/, name: "teams", value: false, common: true, label: t("Teams of two") },
  { games: LINKS, name: "spoken", value: false, common: true, label: t("One room: say words aloud, and the host gives the verdict") },
  { games: LINKS, name: "referee", value: false, common: true, label: t("Show the referee’s advice beside each word") },
  { games: LINKS, name: "hourglass_seconds", value: 30, min: 1, label: t("Seconds of sand") },
  { games: LINKS, name: "objection_seconds", value: 5, label: t("Seconds to challenge") },
  { games: LINKS, name: "vote_seconds", value: 20, min: 1, label: t("Seconds to vote") },
  { games: LINKS, name: "ready_seconds", value: 10, min: 1, label: t("Seconds to get ready") },
  { games: /blitz/, name: "answer_seconds", value: 15, min: 1, label: t("Seconds to answer") },
  { games: /cross/, name: "min_turn_seconds", value: null, label: t("Least seconds for a turn (empty for {seconds} if words are typed)", { seconds: TYPING_SECONDS }) },
  { games: /^links-(?!blitz)/, name: "tries", value: 3, min: 1, label: t("Tries in a round") },
  { games: LINKS, name: "green", value: null, label: t("Easy (green) cards") },
  { games: LINKS, name: "red", value: null, label: t("Hard (red) cards") },
  { games: LINKS, name: "shouter_votes", value: true, label: t("Shouters vote on their own word (with two players, turn it off to let a challenge win)") },
  { games: LINKS, name: "allow_repeats", value: false, label: t("A word may be used again") },
  { games: LINKS, name: "check_words", value: true, label: t("Check letters and lengths automatically") },
  { games: /linko/, name: "series", value: false, common: true, label: t("A series: one deal for each player") },
  { games: /linko/, name: "turn_seconds", value: null, min: 1, label: t("Seconds for a move (empty for no limit)") },
  { games: /linko/, name: "timeout_plays", value: true, label: t("When time runs out, the stand-in makes every move that is owed") },
  { games: /linko/, name: "first_seat", value: 0, label: t("Seats to skip for the first turn") },
  { games: /rise/, name: "short_clocks", value: false, common: true, label: t("Short clocks: danger and enemy fill in 5 steps") },
  { games: /rise/, name: "confirm", value: true, label: t("Both pilots agree on each outcome") },
];

/** @param {string} game @returns {Option[]} */
function optionsOf(game) {
  return hasOwnTable(game)
    ? ownOptions().filter(({ games }) => games.test(game))
    : describedOptions(game);
}

/** Those in the OpenAPI document that one field can hold. @param {string} game @returns {Option[]} */
function describedOptions(game) {
  return Object.entries(fieldsOf("Rules", game) ?? {}).flatMap(([name, field]) => {
    const { type, enum: choices, minimum: min = null, maximum: max } = field.anyOf?.[0] ?? field;
    const value = field.default ?? (field.type === "boolean" ? false : null);
    const fits = typeof value === "boolean" || ["integer", "number", "string"].includes(type);
    const label = spaced(name);
    const option = { name, label, value, type, choices, min, max, hint: field.description };
    return fits && name !== "game" ? [{ ...option, common: true }] : [];
  });
}

/** @param {string} name @param {string} label @param {boolean} checked */
export function tickBox(name, label, checked) {
  return html`<label class="tick-box"><input type="checkbox" name=${name} ?checked=${checked} />${label}</label>`;
}

/** @param {string} game @param {boolean} common */
export function optionFields(game, common) {
  return optionsOf(game)
    .filter((option) => Boolean(option.common) === common)
    .map((option) => {
      const { name, label, value, hint } = option;
      if (typeof value === "boolean")
        return tickBox(fieldName(name), hint ? `${label}: ${hint}` : label, value);
      return html`<label class="field">
        <span>${label}</span>${control(option)}${hint ? html`<small>${hint}</small>` : nothing}
      </label>`;
    });
}

/** An option may have the name of another field of the form, such as `title`. @param {string} name */
const fieldName = (name) => `rules.${name}`;

/** @param {Option} option */
function control({ name, value, type = "integer", choices, min = 0, max }) {
  if (choices) {
    return html`<select name=${fieldName(name)}>
      ${(value === null ? ["", ...choices] : choices).map((each) => html`<option value=${each} ?selected=${each === value}>${spaced(String(each))}</option>`)}
    </select>`;
  }
  if (type === "string")
    return html`<input name=${fieldName(name)} dir="auto" value=${value ?? ""} />`;
  const whole = type === "integer";
  return html`<input type="number" inputmode=${whole && min !== null && min >= 0 ? "numeric" : nothing} step=${whole ? 1 : "any"}
    name=${fieldName(name)} min=${min ?? nothing} max=${max ?? nothing} value=${value ?? ""} />`;
}

/** @type {Map<string, boolean>} Whether the server has a playset in that language. */
const hasPlayset = new Map([["en", false]]);

async function findPlayset() {
  const code = language;
  if (hasPlayset.has(code)) return;
  hasPlayset.set(code, await hall.playset(code).then(Boolean, () => false));
  redraw();
}

function playsetField() {
  findPlayset();
  if (!hasPlayset.get(language)) return nothing;
  return html`<label class="field wide">
    <span>${t("Playset")}</span>
    <select name="playset"><option value=${language}>${languageName(language)}</option><option value="default" lang="en">English</option></select>
  </label>`;
}

/** @param {string} game */
export function playsetFields(game) {
  if (game !== "rise") return nothing;
  const hint = t("A TOML or JSON file of combinations and prompts.");
  const ours = `v1/playsets/${hasPlayset.get(language) ? language : "default"}/toml`;
  return html`${playsetField()} ${fileField(t("Your own playset"), ".toml,.json", hint)}
    <a class="wide" href=${ours} download>${t("Download our playset, to start yours from it")}</a>`;
}

/** Uploads the chosen file, if there is one.
 * @param {string} game @param {FormData} fields @param {DeckChoice} [deck] */
export async function readRules(game, fields, deck) {
  /** @type {Record<string, unknown>} */
  const rules = { game };
  for (const { name, value, type } of optionsOf(game)) {
    const given = fields.get(fieldName(name));
    if (typeof value === "boolean") rules[name] = given !== null;
    else if (given) rules[name] = type === "string" ? given : Number(given);
  }
  if (game === "links-cross" && !rules.spoken)
    rules.min_turn_seconds ??= Math.min(
      TYPING_SECONDS,
      Number(rules.hourglass_seconds ?? Infinity),
    );
  if (deck) return { warnings: await deck.fillIn(rules), rules: /** @type {Api.Rules} */ (rules) };
  if (game === "linko") rules.timeout_plays = rules.timeout_plays ? "all" : "decision";
  if (game === "rise") {
    await findPlayset(); // on a slow network, the form may be sent before it has that field
    if (hasPlayset.get(language)) rules.playset = fields.get("playset") ?? language;
  }
  const file = fields.get("material");
  const kept = file instanceof File && file.name ? await upload("playset", file) : undefined;
  if (kept) rules.playset = kept.id;
  return { rules: /** @type {Api.Rules} */ (rules), warnings: kept?.warnings ?? [] };
}

/** The options of a match that are not the usual ones, in words. @param {Api.RulesView} rules */
export function unusualOptions(rules) {
  /** @type {Record<string, unknown>} */
  const given = { ...rules };
  if (rules.game === "linko")
    given.timeout_plays = !rules.turn_seconds || rules.timeout_plays === "all";
  const unusual = optionsOf(rules.game)
    .filter(({ name, value }) => (given[name] ?? null) !== value)
    .filter(({ name }) => !hasOwnTable(rules.game) || (name !== "green" && name !== "red"))
    .map(({ name, label }) => {
      const short = label.replace(/ \(.*/, "");
      const value = given[name] === false ? t("no") : String(given[name]);
      return given[name] === true ? short : t("{option}: {value}", { option: short, value });
    });
  if (!hasOwnTable(rules.game)) return unusual;
  if ("deck" in rules) {
    const deck = { en: t("English deck"), it: t("Italian deck") }[rules.deck] ?? t("Own deck");
    unusual.unshift(
      tn(
        "{deck}, {easy} easy and {n} hard card",
        "{deck}, {easy} easy and {n} hard cards",
        Number(rules.red),
        { deck, easy: Number(rules.green) },
      ),
    );
  }
  return unusual;
}
