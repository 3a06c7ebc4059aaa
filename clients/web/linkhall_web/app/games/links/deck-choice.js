// The deck of a new match: a built-in one, the last match's, or a file with its preview.

import { asProblem, hall, LinkhallError } from "../../api.js";
import { language, t, tn } from "../../language.js";
import { act, element, focus, html, live, nothing, redraw, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";
import { fileField, readFile, upload, uploadWarnings } from "../../screens/upload.js";
import { term } from "./faces.js";

/** @import * as Api from "linkhall" */
/** @typedef {Api.DeckView & Partial<Api.UploadedDeck>} Deck */
/** @typedef {{file?: File, fetchDeck: () => Promise<Deck>, reading: Promise<void>, deck?: Deck, problem?: LinkhallError}} OwnDeck */

const FILES = ".csv,.tsv,.txt,.xlsx,.ods,.json";
const CARDS_SHOWN = 3;
const LANGUAGES = ["en", "it"];

export class DeckChoice {
  #size;
  #builtIn = language === "it" ? "it" : "en";
  /** @type {OwnDeck | undefined} */
  #own;
  #ownChosen = false;
  /** That of the words in an own deck. Empty for one that the rules do not know. */
  #language = LANGUAGES.includes(language) ? language : "";
  /** @type {Api.DeckCard[]} */
  #lastCards = [];
  #touched = false;
  #keeping;

  /** @param {Api.DeckSize} size @param {Promise<Api.View>} [before] The last match. */
  constructor(size, before) {
    this.#size = size;
    this.#keeping = before?.then(
      ({ rules }) => this.#keep(rules),
      () => {}, // opening the table will say what is wrong
    );
  }

  draw() {
    const own = this.#own;
    const chosen = this.#ownChosen ? "own" : this.#builtIn;
    const choose = (/** @type {Event} */ event) => {
      this.#touched = true;
      this.#ownChosen = valueOf(event) === "own";
      if (!this.#ownChosen) this.#builtIn = valueOf(event);
    };
    const take = (/** @type {Event} */ { target }) => {
      const file = /** @type {HTMLInputElement} */ (target).files?.[0];
      if (file) this.#upload(file);
    };
    return html`<div class="wide stack deck-choice">
      <label class="field">
        <span>${t("Deck")}</span>
        <select name="deck" @change=${act(choose)}>
          <option value="en" lang="en" .selected=${live(chosen === "en")}>English</option>
          <option value="it" lang="it" .selected=${live(chosen === "it")}>Italiano</option>
          ${own ? html`<option value="own" .selected=${live(chosen === "own")}>${own.file?.name ?? t("The last match’s deck")}</option>` : nothing}
        </select>
      </label>
      <div @change=${act(take)}>
        ${fileField(t("Your own deck"), FILES, `${t("A spreadsheet, a CSV file, or a list with one face on each line.")} ${needs(this.#size)}`)}
      </div>
      <a href="v1/decks/${this.#builtIn}/template?lang=${language}" download>${t("Download a template")}</a>
      ${own && this.#ownChosen ? this.#languageField(own) : nothing}
      <div class="stack" aria-live="polite">${own && this.#ownChosen ? this.#preview(own) : nothing}</div>
      ${own?.file ? html`<div class="row">${button(t("Remove the file"), () => this.#remove(), "small")}</div>` : nothing}
    </div>`;
  }

  /** Names the deck in the rules. Gives the warnings that no preview has shown yet.
   * @param {Record<string, unknown>} rules */
  async fillIn(rules) {
    await this.#keeping;
    rules.deck = this.#builtIn;
    if (!this.#own || !this.#ownChosen) return [];
    const { file, deck: shown, problem: failed, fetchDeck } = this.#own;
    if (failed) this.#read(fetchDeck, file);
    let own;
    do {
      own = this.#own;
      await own.reading;
    } while (this.#own && own !== this.#own); // its language was changed meanwhile
    if (!own.deck) throw own.problem;
    if (file) await readFile("deck", file); // it may have changed since the preview
    const counts = countsFor(own.deck, this.#size);
    if (!counts) throw new LinkhallError("invalid_rules", tooSmall(this.#size), 422);
    Object.assign(rules, { deck: own.deck.id }, "green" in rules || "red" in rules ? {} : counts);
    return shown ? [] : (own.deck.warnings ?? []);
  }

  /** @param {Api.RulesView} rules */
  #keep(rules) {
    if (this.#touched) return;
    if ("playset" in rules)
      this.#builtIn = { default: "en", it: "it" }[rules.playset] ?? this.#builtIn;
    else if ("deck" in rules && LANGUAGES.includes(rules.deck)) this.#builtIn = rules.deck;
    else if ("deck" in rules) this.#read(() => this.#last(rules.deck));
    redraw();
  }

  /** The last match's deck keeps its language. @param {string} id */
  async #last(id) {
    const deck = await hall.deck(id);
    if (!this.#own?.file) this.#language = LANGUAGES.find((code) => code === deck.language) ?? "";
    this.#lastCards = deck.cards;
    return deck;
  }

  /** The language is part of a deck, so each choice of it is an upload. @param {File} [file] */
  #upload(file) {
    const [language, cards] = [this.#language || undefined, this.#lastCards];
    const keep = () =>
      file ? upload("deck", file, language) : hall.uploadDeck({ cards }, { language });
    this.#read(() => keep().then(withCards), file);
  }

  /** @param {OwnDeck} own */
  #languageField({ file }) {
    const choose = (/** @type {Event} */ event) => {
      this.#language = valueOf(event);
      this.#upload(file);
    };
    return html`<label class="field">
      <span>${t("Language of the words")}</span>
      <select ?disabled=${!file && !this.#lastCards.length} @change=${act(choose)}>
        <option value="en" lang="en" .selected=${live(this.#language === "en")}>English</option>
        <option value="it" lang="it" .selected=${live(this.#language === "it")}>Italiano</option>
        <option value="" .selected=${live(!this.#language)}>${t("Another language")}</option>
      </select>
      <small>${t("In English and Italian, an article does not count, and the referee can advise.")}</small>
    </label>`;
  }

  /** @param {() => Promise<Deck>} fetchDeck @param {File} [file] */
  #read(fetchDeck, file) {
    /** @type {OwnDeck} */
    const own = {
      file,
      fetchDeck,
      reading: fetchDeck()
        .then(
          (deck) => (own.deck = deck),
          (error) => (own.problem = asProblem(error)),
        )
        .then(redraw),
    };
    [this.#own, this.#ownChosen, this.#touched] = [own, true, true];
  }

  #remove() {
    [this.#own, this.#ownChosen] = [undefined, false];
    const input = /** @type {HTMLInputElement} */ (element(".deck-choice input"));
    input.value = "";
    input.dispatchEvent(new Event("change", { bubbles: true })); // the form forgets its refusal
    focus(".deck-choice select");
  }

  /** @param {OwnDeck} own */
  #preview({ deck, problem }) {
    if (problem) return html`<p class="refusal">${problem.message}</p>`;
    if (!deck) return html`<p class="note">${t("Reading the deck…")}</p>`;
    const counts = countsFor(deck, this.#size);
    const checked = deck.cards.some((card) => card.front_check || card.back_check);
    const faces = deck.cards
      .slice(0, CARDS_SHOWN)
      .flatMap(({ front, back, colour }) =>
        [front, back].map((text) => term({ text, colour, check: null })),
      );
    return html`<div class="note stack" role="group" aria-label=${t("Preview of the deck")}>
        <b>${tn("{easy} easy and {n} hard card, beginning with:", "{easy} easy and {n} hard cards, beginning with:", deck.red, { easy: deck.green })}</b>
        <p class="terms">${faces}</p>
        ${counts?.red === 0 && deck.red ? html`<p>${t("This game will use only the easy cards.")}</p>` : nothing}
        ${counts?.green === 0 && deck.green ? html`<p>${t("This game will use only the hard cards.")}</p>` : nothing}
        ${checked ? nothing : html`<p>${t("No card has a check, so letters and lengths are not checked automatically.")}</p>`}
        ${deck.why_no_bots ? html`<p>${deck.why_no_bots}</p>` : nothing}
      </div>
      ${counts ? uploadWarnings(deck.warnings ?? []) : html`<p class="refusal">${tooSmall(this.#size)}</p>${deck.warnings?.map((warning) => html`<p class="note">${warning}</p>`)}`}`;
  }
}

/** @param {Pick<Api.UploadedDeck, "id" | "warnings">} kept @returns {Promise<Deck>} */
async function withCards(kept) {
  return { ...kept, ...(await hall.deck(kept.id)) };
}

/** The options under which a deck suits a game, if it can.
 * @param {Deck} deck @param {Api.DeckSize} size @returns {{green?: number, red?: number} | undefined} */
function countsFor({ green, red }, { min, one_colour }) {
  if (green + red >= min) return {};
  if (green >= one_colour) return { green, red: 0 };
  return red >= one_colour ? { green: 0, red } : undefined;
}

/** @param {Api.DeckSize} size */
function needs({ min, one_colour }) {
  return min > one_colour
    ? t("This game needs {min} cards of two faces each, or {fewer} if they are of one colour.", {
        min,
        fewer: one_colour,
      })
    : t("This game needs {min} cards of two faces each.", { min });
}

/** @param {Api.DeckSize} size */
const tooSmall = (size) =>
  `${t("The deck is too small.")} ${needs(size)} ${t("In a plain list, two lines make one card.")}`;
