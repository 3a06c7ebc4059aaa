// What the seven modes share: the hourglass, the claims, and the prompts that go with them.

import { t, tc, tn } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";
import { hourglass } from "../../parts/hourglass.js";
import { claims } from "./claims.js";
import { unjudged } from "./doubts.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { Game } from "../game.js" */
/** @typedef {Extract<Api.State, {game: `links-${string}`}>} LinksState */
/** @typedef {Extract<Api.RulesView, {game: `links-${string}`}>} LinksRules */

/** @param {Table} table */
export function rulesOf(table) {
  return /** @type {LinksRules} */ (table.view.rules);
}

/** A button for a command that names only the round, while it is allowed.
 * @param {Table} table @param {LinksState} state
 * @param {"links.ready" | "links.pass" | "links.turn_hourglass" | "cruel.deal" | "storm.flip" | "storm.skip"} type
 * @param {string} label @param {string} [look] */
export function roundButton(table, { round }, type, label, look) {
  return table.can(type) ? button(label, () => table.send({ type, round }), look) : nothing;
}

/** @param {Table} table */
export function waiting(table) {
  const seats = table.view.waiting_for;
  if (seats.length > 3)
    return tn("Waiting for {n} player.", "Waiting for {n} players.", seats.length);
  return seats.length
    ? t("Waiting for {names}.", { names: table.names(seats) })
    : t("Waiting for the sand.");
}

/** @param {Table} table @param {LinksState} state */
function timer(table, { hourglass: sand, ends_at, phase }) {
  const rules = rulesOf(table);
  if (ends_at) {
    let seconds = phase === "play" ? rules.hourglass_seconds : rules.ready_seconds;
    if (phase === "answering" && "answer_seconds" in rules) seconds = rules.answer_seconds;
    return hourglass(table, t("Time left"), seconds, ends_at);
  }
  return sand
    ? hourglass(table, t("Hourglass"), rules.hourglass_seconds, sand.ends_at, sand.remaining_ms)
    : nothing;
}

/** @param {Table} table @param {Api.ClaimView} claim */
function whoseWord(table, { seat, word }) {
  if (seat === table.seat) return word === null ? t("your word") : t("your “{word}”", { word });
  const name = table.name(seat);
  return word === null
    ? tc("in a sentence", "{name}’s word", { name })
    : t("{name}’s “{word}”", { name, word });
}

/** @param {Table} table @param {Api.ClaimView} claim */
function reviewPrompt(table, claim) {
  const word = whoseWord(table, claim);
  if (table.can("links.judge")) return t("Give the room’s verdict on {word}.", { word });
  if (table.can("links.vote")) return t("Vote: is {word} right?", { word });
  if (table.can("links.accept")) return t("Accept or challenge {word}.", { word });
  return claim.status === "voting"
    ? t("The table is voting on {word}.", { word })
    : t("The table is judging {word}.", { word });
}

/**
 * @template {LinksState} State
 * @param {Pick<Game<State>, "howTo" | "tell" | "prompt" | "seat" | "breakdown" | "board" | "dock">} own
 * @returns {Game<State>}
 */
export function mode(own) {
  return {
    ...own,
    family: "links",
    timer,
    notice: unjudged,
    isRace: (table) =>
      (table.can("grid.shout") || table.can("speedy.shout")) &&
      !table.can("links.accept") &&
      !table.can("links.vote"),
    prompt(table, state) {
      // In Cruel your own word comes first, since the sand runs on during a review.
      const open = state.claims.filter(({ status }) => status !== "queued");
      const claim = open.find(({ seat }) => seat !== table.seat) ?? open[0];
      return claim && !table.can("cruel.shout")
        ? reviewPrompt(table, claim)
        : own.prompt(table, state);
    },
    dock: (table, state) =>
      html`${claims(table, state, rulesOf(table))}${table.past ? nothing : own.dock(table, state)}`,
  };
}
