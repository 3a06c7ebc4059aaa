// Shouting is: pick the card, type, Enter.

import { isolated, t, tc, tn } from "../../language.js";
import { focus, html, live, nothing, redraw, submitted, valueOf } from "../../page.js";
import { term } from "./faces.js";
import { rulesOf } from "./mode.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @import { LinksState } from "./mode.js" */
/** @typedef {Extract<Api.Command, {type: `${string}.shout`}>} Shout */

/**
 * @typedef {object} Aim
 * @property {Shout["type"]} type
 * @property {(Api.Face | null | undefined)[]} faces What the word must link, as far as it is picked.
 * @property {Shout | string} shout The command without its word, or what is still to be picked.
 * @property {unknown} [more] The mode's other buttons.
 */

const SURPRISE_MS = 2000;

export function startTyping() {
  focus("#word");
}

// A letter typed anywhere on the table begins a word.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const busy = target instanceof Element && target.closest("input, textarea, select, dialog");
  if (/^\p{L}$/u.test(key) && !busy && !ctrlKey && !metaKey && !altKey) startTyping();
});

/** @param {Api.LinksShoutDismissed} event */
function whyDismissed({ word, reason, face }) {
  const shout = word === null ? t("The shout") : t("“{word}”", { word });
  if (reason === "late") return t("{shout} came just too late.", { shout });
  if (reason === "word_used") return t("{shout} has been used already.", { shout });
  return face
    ? t("{shout} fails the card “{face}”.", { shout, face: face.text })
    : t("{shout} fails a card.", { shout });
}

/** @param {Table} table @param {LinksState} state @param {Aim} aim */
export function shoutForm(table, state, { type, faces, shout, more }) {
  const { match, seat } = table;
  if (seat === null) return nothing;
  const { spoken, tries } = rulesOf(table);
  const typed = table.picks("word", state.round, (before) => ({
    word: "",
    cutOffAt: before?.word ? performance.now() : -Infinity,
  }));
  const may = table.can(type);
  const left = state.tries_left[seat];

  async function send() {
    const word = typed.word.trim();
    if (performance.now() - typed.cutOffAt < SURPRISE_MS) {
      Object.assign(typed, { word: "", cutOffAt: -Infinity });
      return match.refuse(t("The cards changed while you were typing."));
    }
    if (typeof shout === "string") return match.refuse(shout);
    if (!word && !spoken) return match.refuse(t("Type a word first."));
    typed.word = "";
    const update = await table.send({ ...shout, word: word || null });
    if (!update) typed.word ||= word;
    const dismissed = update?.events
      .map(({ data }) => data)
      .find((data) => data.type === "links.shout_dismissed");
    if (dismissed) match.refuse(`${whyDismissed(dismissed)} ${t("It cost no try.")}`);
    redraw();
  }

  // The field stays during a review, so that a half-typed word and the keyboard's focus survive it.
  const reviewing = state.claims.length > 0;
  const mine = !("turn" in state) || state.turn === seat;
  const shown = may || (reviewing && mine && state.phase === "play");
  return html`${
    shown
      ? html`<form class="shout" @submit=${submitted(send)}>
          <p class="terms" id="aim" ?hidden=${reviewing && !may}>
            <b>${state.game === "links-negative" ? t("None of") : tc("verb", "Link")}</b>
            ${faces.map((face) => (face ? term(face) : html`<span class="term open">${t("pick a card")}</span>`))}
            ${left < tries && state.game !== "links-blitz" ? html`<small>${tn("{n} try left", "{n} tries left", left)}</small>` : nothing}
            ${state.fallen_words.length ? html`<small>${t("Fell: {words}", { words: state.fallen_words.map(isolated).join(", ") })}</small>` : nothing}
          </p>
          <div class="inline-form">
            <input id="word" aria-label=${t("Your word")} aria-describedby="aim" maxlength="60" dir="auto"
              placeholder=${spoken ? t("Say it aloud") : t("Your word")} autocomplete="off" autocapitalize="off" enterkeyhint="send"
              .value=${live(typed.word)} @input=${(/** @type {Event} */ event) => (typed.word = valueOf(event))} />
            <button class="button primary" ?disabled=${!may}>${t("Shout")}</button>
          </div>
        </form>`
      : nothing
  }
    ${!may && !left && !reviewing ? html`<p class="quiet">${t("You have no try left in this round.")}</p>` : nothing}
    <div class="row centred">${more}</div>`;
}
