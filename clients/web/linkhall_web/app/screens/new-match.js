// The form that opens a match, or the next one for the same friends.

import { asProblem, hall } from "../api.js";
import { DeckChoice } from "../games/links/deck-choice.js";
import { carryOver, forget, host, keysOf, takeSeat } from "../keys.js";
import { t } from "../language.js";
import { html, nothing, redraw, submitted } from "../page.js";
import { emblem } from "../parts/emblems.js";
import { refusal, topBar } from "../parts/frame.js";
import { howTo } from "../parts/menu.js";
import { nameField } from "../parts/players.js";
import { save } from "../storage.js";
import { optionFields, playsetFields, readRules, tickBox } from "./options.js";
import { uploadWarnings } from "./upload.js";

/** @import * as Api from "linkhall" */

// With turns this long, a few absent players in a row would pause a table that is still in use.
const SLOW_TURN_SECONDS = 600;

/**
 * @param {Api.GameInfo} game @param {string | null} after The match whose players move on to it.
 * @returns {import("../page.js").Screen}
 */
export function newMatchScreen(game, after) {
  let problem = "";
  let opening = false;
  let seated = true;
  let slow = false;
  /** @type {string[]} The file's warnings. They hold up the first try only. */
  let warned = [];
  const deck = game.deck_size
    ? new DeckChoice(game.deck_size, after ? lastMatch(after).view() : undefined)
    : undefined;

  /** @param {FormData} fields */
  async function open(fields) {
    if (opening) return;
    [opening, problem] = [true, ""];
    try {
      const { rules, warnings } = await readRules(game.id, fields, deck);
      const unread = warnings.some((warning) => !warned.includes(warning));
      warned = warnings;
      if (!unread)
        location.hash = `#/m/${await (after ? openNext(after, rules) : openFirst(rules, fields))}`;
    } catch (error) {
      problem = asProblem(error).message;
    }
    opening = false;
    redraw();
  }

  /** @param {Event} event */
  function changed({ currentTarget, target }) {
    if (/** @type {HTMLInputElement} */ (target).files) [problem, warned] = ["", []];
    const fields = new FormData(/** @type {HTMLFormElement} */ (currentTarget));
    seated = !fields.has("unseated");
    slow = Number(fields.get("rules.turn_seconds")) >= SLOW_TURN_SECONDS;
    redraw();
  }

  /** A field cannot say what is wrong with it while it is folded away. @param {Event} event */
  function unfold({ target }) {
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  }

  const draw = () => html`${topBar()}
    <main class="columns">
      <form class="panel stack" @submit=${submitted(open)} @change=${changed} @invalid=${{ handleEvent: unfold, capture: true }}>
        <h1 tabindex="-1">${game.name}</h1>
        <p>${game.summary}</p>
        ${after ? html`<p class="note">${t("Everyone from the last match has a seat, and the next player begins.")}</p>` : tableFields(seated)}
        ${optionFields(game.id, true)}
        <details>
          <summary>${t("More options")}</summary>
          <div class="fields">
            ${deck?.draw()} ${playsetFields(game.id)} ${optionFields(game.id, false)}
            ${
              after
                ? nothing
                : html`${tickBox("unseated", t("I run the table, but do not play"), false)}
                ${tickBox("seat_recovery", t("The host may give a lost seat back"), true)}
                ${tickBox("auto_pause", t("Pause when nobody plays"), !slow)}`
            }
          </div>
        </details>
        ${refusal(problem)} ${uploadWarnings(warned)}
        <button class="button primary large">${warned.length ? t("Open the table anyway") : t("Open the table")}</button>
      </form>
      <section class="panel stack" aria-labelledby="how">
        ${emblem(game.id)}
        <h2 id="how">${t("How to play")}</h2>
        ${howTo(game.id)}
      </section>
    </main>`;

  return { draw, title: () => `${game.name} · Linkhall` };
}

/** @param {boolean} seated */
function tableFields(seated) {
  return html`${nameField(seated)}
    <label class="field"><span>${t("Title (optional)")}</span><input name="title" maxlength="120" dir="auto" autocomplete="off" /></label>
    <label class="field">
      <span>${t("Who can join")}</span>
      <select name="visibility">
        <option value="unlisted">${t("Anyone with the code")}</option>
        <option value="private">${t("Only people with the link")}</option>
        <option value="public">${t("Everyone: list it in the hall")}</option>
      </select>
    </label>`;
}

/** @param {Api.Rules} rules @param {FormData} fields */
async function openFirst(rules, fields) {
  const view = await host({
    rules,
    title: String(fields.get("title")).trim() || null,
    visibility: /** @type {Api.View["visibility"]} */ (fields.get("visibility")),
    seat_recovery: fields.has("seat_recovery"),
    auto_pause: fields.has("auto_pause"),
  });
  if (!fields.has("unseated")) {
    const name = String(fields.get("name")).trim();
    await takeSeat(view, name).catch((refused) => takeBack(view.id, refused));
    save("name", name);
  }
  return view.id;
}

/** Only a match can judge a name. If it refuses, no empty lobby must stay behind.
 * @param {string} id @param {unknown} refused */
async function takeBack(id, refused) {
  if (!asProblem(refused).retriable) {
    await lastMatch(id).send("table.abandon");
    forget(id);
  }
  throw refused;
}

/** @param {string} id */
function lastMatch(id) {
  const keys = keysOf(id);
  return hall.match(id, keys.host ?? keys.seats[0]?.token);
}

/** @param {string} id @param {Api.Rules} rules */
async function openNext(id, rules) {
  const next = await lastMatch(id).rematch(rules, { rotate: true });
  carryOver(id, next.id);
  return next.id;
}
