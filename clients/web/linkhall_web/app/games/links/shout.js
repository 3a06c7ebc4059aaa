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

/**
 * @typedef {object} Typed
 * @property {string} word
 * @property {number} round
 * @property {number} cutOffAt When the cards changed under the word.
 * @property {{text: string, after: number}} [sent] The shout on its way, and the version before it.
 */

const SURPRISE_MS = 2000;
// Here each round replaces every card, so no word is of use in the next.
const FRESH_CARDS = ["links-cruel", "links-blitz"];

export function startTyping() {
  focus("#word");
}

// A letter typed anywhere on the table begins a word.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const busy = target instanceof Element && target.closest("input, textarea, select, dialog");
  if (/^\p{L}$/u.test(key) && !busy && !ctrlKey && !metaKey && !altKey) startTyping();
});

/** @param {LinksState} state @param {Api.LinksShoutDismissed} event */
function whyDismissed({ game }, { word, reason, face }) {
  const shout = word === null ? t("The shout") : t("“{word}”", { word });
  if (reason === "late") return t("{shout} came just too late.", { shout });
  if (reason === "word_used") return t("{shout} has been used already.", { shout });
  if (!face) return t("{shout} fails a card.", { shout });
  return game === "links-negative"
    ? t("{shout} fits the card “{face}”, and here it must not.", { shout, face: face.text })
    : t("{shout} fails the card “{face}”.", { shout, face: face.text });
}

/** The half-typed word outlives a reload, together with its round.
 * @param {Table} table @param {Typed} typed */
function remember(table, { word, round }) {
  table.draft("word").write(word && `${round} ${word}`);
}

/** @param {Table} table @param {number} round @returns {Typed} */
function recall(table, round) {
  const [, then, word] = /^(\d+) (.*)/.exec(table.draft("word").read()) ?? ["", round, ""];
  return { word, round: Number(then), cutOffAt: -Infinity };
}

/** What the field holds now. @param {Table} table @param {LinksState} state */
function typedIn(table, { game, round }) {
  const typed = table.picks("word", null, () => recall(table, round));
  // The stream may bring the shout before its reply does.
  if (
    typed.sent &&
    table.match.events.slice(typed.sent.after).some(({ data }) => isShoutOf(table.seat, data))
  ) {
    erase(table, typed);
  }
  if (typed.round !== round) {
    typed.round = round;
    if (FRESH_CARDS.includes(game) && !typed.sent) typed.word = "";
    // In Storm, only your own moves change the cards.
    typed.cutOffAt = typed.word && game !== "links-storm" ? performance.now() : -Infinity;
    remember(table, typed);
  }
  return typed;
}

/** @param {number | null} seat @param {Api.EventData} event */
const isShoutOf = (seat, event) =>
  (event.type === "links.shouted" || event.type === "links.shout_dismissed") && event.seat === seat;

/** The server has the word. Whatever was typed after it stays.
 * @param {Table} table @param {Typed} typed */
function erase(table, typed) {
  const text = typed.sent?.text ?? "";
  if (typed.word.startsWith(text)) typed.word = typed.word.slice(text.length);
  typed.sent = undefined;
  typed.cutOffAt = -Infinity;
  remember(table, typed);
}

/** @param {Table} table @param {LinksState} state @param {Aim} aim */
export function shoutForm(table, state, { type, faces, shout, more }) {
  const { match, seat } = table;
  if (seat === null) return nothing;
  const { spoken, tries } = rulesOf(table);
  const typed = typedIn(table, state);
  const may = table.can(type);
  const left = state.tries_left[seat];

  async function send() {
    const word = typed.word.trim();
    if (typed.sent) return;
    if (word && performance.now() - typed.cutOffAt < SURPRISE_MS) {
      typed.cutOffAt = -Infinity;
      return match.refuse(t("The cards have changed. Shout again if your word still fits."));
    }
    if (typeof shout === "string") return match.refuse(shout);
    if (!word && !spoken) return match.refuse(t("Type a word first."));
    const sent = (typed.sent = { text: typed.word, after: table.view.version });
    const update = await table.send({ ...shout, word: word || null });
    if (typed.sent === sent) {
      if (update) erase(table, typed);
      else typed.sent = undefined;
    }
    const dismissed = update?.events
      .map(({ data }) => data)
      .find((data) => data.type === "links.shout_dismissed");
    if (dismissed) match.refuse(`${whyDismissed(state, dismissed)} ${t("It cost no try.")}`);
    redraw();
  }

  function keep(/** @type {Event} */ event) {
    typed.word = valueOf(event);
    remember(table, typed);
  }

  // The field stays during a review, so that a half-typed word and the keyboard's focus survive it.
  const reviewing = state.claims.length > 0;
  const mine = !("turn" in state) || state.turn === seat;
  const shown = may || typed.sent || (reviewing && mine && state.phase === "play");
  return html`${
    shown
      ? html`<form class="shout" @submit=${submitted(send)}>
          <p class="terms" id="aim" ?hidden=${reviewing && !may}>
            <b>${state.game === "links-negative" ? t("None of") : tc("verb", "Link")}</b>
            ${faces.map((face) => (face ? term(face) : html`<span class="term open">${t("pick a card")}</span>`))}
            ${typed.sent ? html`<small role="status">${t("Shouting…")}</small>` : nothing}
            ${left < tries && state.game !== "links-blitz" ? html`<small>${tn("{n} try left", "{n} tries left", left)}</small>` : nothing}
            ${state.fallen_words.length ? html`<small>${t("Fell: {words}", { words: state.fallen_words.map(isolated).join(", ") })}</small>` : nothing}
          </p>
          <div class="inline-form">
            <input id="word" aria-label=${t("Your word")} aria-describedby="aim" maxlength="60" dir="auto"
              placeholder=${spoken ? t("Say it aloud") : t("Your word")} autocomplete="off" autocapitalize="off" enterkeyhint="send"
              .value=${live(typed.word)} @input=${keep} />
            <button class="button primary" ?disabled=${!may || Boolean(typed.sent)}>${t("Shout")}</button>
          </div>
        </form>`
      : nothing
  }
    ${!may && !left && !reviewing ? html`<p class="quiet">${t("You have no try left in this round.")}</p>` : nothing}
    <div class="row centred">${more}</div>`;
}
