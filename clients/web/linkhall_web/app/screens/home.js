// The hall: which game today, join by code, and the matches that you can go to.

import { asProblem, hall } from "../api.js";
import { games, hasOwnTable, moduleOf, nameOf, playerCounts } from "../catalogue.js";
import { face } from "../games/links/faces.js";
import { host, keysOf, recentMatches, takeSeat } from "../keys.js";
import { language, t, tc, tn } from "../language.js";
import { act, html, nothing, onDemand, redraw, submitted } from "../page.js";
import { emblem } from "../parts/emblems.js";
import { button, dialog, dialogOf, iconButton, refusal, topBar } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { languageSwitch } from "../parts/languages.js";
import { load } from "../storage.js";
import { underWay } from "../taps.js";
import { capital, range } from "../wording.js";

/** @import * as Api from "linkhall" */

const yourMatchesModule = onDemand(() => import("./your-matches.js"));

/** @param {string} status */
export const statusName = (status) =>
  ({
    lobby: tc("match", "Open"),
    playing: tc("match", "Playing"),
    finished: tc("match", "Finished"),
    abandoned: tc("match", "Abandoned"),
  })[status];

/** A game from another package may bring a tag of its own. @param {string} tag */
const moodName = (tag) =>
  ({
    cards: tc("mood", "Cards"),
    challenging: tc("mood", "Challenging"),
    cooperative: tc("mood", "Cooperative"),
    family: tc("mood", "Family"),
    outdoors: tc("mood", "Outdoors"),
    quick: tc("mood", "Quick"),
    story: tc("mood", "Story"),
    teams: tc("mood", "Teams"),
  })[tag] ?? capital(tag);

/** @returns {import("../page.js").Screen} */
export function homeScreen() {
  const wish = { players: 0, mood: "" };
  /** @type {Api.MatchList} */
  let listed = { matches: [], next: null };
  let problem = "";
  let opening = false;
  /** @type {import("./your-matches.js").YourMatches | undefined} */
  let yours;
  function yourMatches() {
    const module = yourMatchesModule();
    return module && (yours ??= new module.YourMatches()).draw();
  }

  const complain = (/** @type {unknown} */ error) => (problem = asProblem(error).message);
  const listMore = () =>
    hall
      .matchPage({ limit: 12, cursor: listed.next ?? undefined })
      .then(({ matches, next }) => {
        const shown = matches.filter(
          ({ status, players }) => status !== "abandoned" || players.length,
        );
        listed = { matches: [...listed.matches, ...shown], next };
      })
      .catch(complain)
      .finally(redraw);
  listMore();

  /** @param {Api.GameInfo} game */
  async function playBots(game) {
    if (opening) return;
    opening = true;
    await underWay(openWithBots(game)).catch(complain);
    opening = false;
    redraw();
  }

  /** @param {FormData} fields A code, or a whole invite link. */
  function joinByCode(fields) {
    const typed = String(fields.get("code")).replace(/\s/g, "").split("#/m/").at(-1) ?? "";
    if (/^(-?[0-9a-z]){10}($|[/?])/i.test(typed)) location.hash = `#/m/${typed}`;
    else problem = t("A code has ten letters and digits, as in 7K3M9-QXW2B.");
  }

  function draw() {
    const fitting = games.filter(
      (game) =>
        (!wish.players || playerCounts(game).includes(wish.players)) &&
        (!wish.mood || game.tags.includes(wish.mood)),
    );
    const tools = html`<a class="plain" href="docs">API</a>
      ${iconButton("globe", t("Language"), () => dialogOf("language").showModal())}
      ${dialog("language", t("Language"), languageSwitch())}`;
    return html`${topBar(undefined, tools)}
      <main class="home">
        ${hero(joinByCode)}
        <div class="floating">${refusal(problem)}</div>
        ${recentMatches().length ? yourMatches() : nothing}
        <section class="stack" aria-labelledby="today">
          <h2 id="today">${t("Which game today?")}</h2>
          ${filters(wish)}
          <p role="status" class=${fitting.length ? "unseen" : "note"}>
            ${fitting.length ? tn("{n} game", "{n} games", fitting.length) : t("No game fits both. Try another mood.")}
          </p>
          <ul class="games">${fitting.map((game) => gameCard(game, playBots))}</ul>
        </section>
        <section class="stack" aria-labelledby="public">
          <h2 id="public">${t("Public matches")}</h2>
          ${
            listed.matches.length
              ? html`<ul class="matches">${listed.matches.map(publicMatch)}</ul>`
              : html`<p class="quiet">${t("None yet. Start a match and make it public, and it shows here.")}</p>`
          }
          ${listed.next ? html`<p>${button(t("Show more"), listMore)}</p>` : nothing}
        </section>
      </main>
      <footer>
        ${t("Links, Linko and LINK: RISE belong to their authors and publishers. Linkhall is not affiliated with them, and its cards, prompts and pictures are its own.")}
      </footer>`;
  }

  const title = () => (yours?.awaitYou ? `● ${t("Your move")} · Linkhall` : "Linkhall");
  return { draw, title, close: () => yours?.close() };
}

/** @param {Api.GameInfo} game */
async function openWithBots(game) {
  moduleOf(game.id); // so that it comes while the match is opened
  const isLinks = hasOwnTable(game.id) && game.judging;
  const rules = /** @type {Api.Rules} */ ({
    game: game.id,
    // A newcomer needs time to read the rules, and bots are ready at once.
    ...(isLinks && { referee: true, ready_seconds: 300, deck: language === "it" ? "it" : "en" }),
  });
  const view = await host({ rules });
  const match = hall.match(view.id, keysOf(view.id).host);
  await takeSeat(view, load("name", t("Guest")));
  // Three at the table, so that a vote cannot tie.
  const wanted = game.player_counts.find((seats) => seats >= 3) ?? Math.max(...game.player_counts);
  const addBot = () => match.send("table.add_bot", { level: "easy" });
  await Promise.all(Array.from({ length: wanted - 1 }, addBot));
  await match.start();
  location.hash = `#/m/${view.id}`;
}

/** @param {(fields: FormData) => void} joinByCode */
function hero(joinByCode) {
  /** @param {string} text @param {Api.Face["colour"]} colour */
  const example = (text, colour) => face({ text, colour, check: null });
  return html`<section class="hero cloth" data-cloth="links-original">
    <div class="stack">
      <h1 tabindex="-1">${t("Pull up a chair.")}</h1>
      <p>${t("Word games, a card game and a story for two. Pick one, send your friends a link, and play.")}</p>
      <form class="inline-form" @submit=${submitted(joinByCode)}>
        <label class="field">
          <span>${t("Have a code?")}</span>
          <input name="code" class="code" required placeholder="7K3M9-QXW2B" autocomplete="off" autocapitalize="characters" spellcheck="false" />
        </label>
        <button class="button primary">${t("Join")}</button>
      </form>
    </div>
    <div class="hero-art" aria-hidden="true">
      ${example(t("Yellow"), "green")}${example(t("5 letters"), "green")}${example(t("Sour"), "red")}
      <span class="bubble">${t("Lemon!")}</span>
    </div>
  </section>`;
}

/** @param {{players: number, mood: string}} wish */
function filters(wish) {
  const counts = [...new Set(games.flatMap(playerCounts))].sort((a, b) => a - b);
  const moods = [...new Set(games.flatMap((game) => game.tags))];
  /** @param {string} label @param {boolean} chosen @param {() => void} choose */
  const chip = (label, chosen, choose) =>
    html`<button type="button" class="chip" aria-pressed=${chosen} @click=${act(choose)}>${label}</button>`;
  return html`<div class="row filter" role="group" aria-label=${t("Players")}>
      <b>${t("Players")}</b>
      ${[0, ...counts].map((n) => chip(`${n || t("Any")}`, wish.players === n, () => (wish.players = n)))}
    </div>
    <div class="row filter" role="group" aria-label=${t("Mood")}>
      <b>${t("Mood")}</b>
      ${["", ...moods].map((m) => chip(m ? moodName(m) : t("Any"), wish.mood === m, () => (wish.mood = m)))}
    </div>`;
}

/** @param {Api.GameInfo} game @param {(game: Api.GameInfo) => void} playBots */
function gameCard(game, playBots) {
  const counts = playerCounts(game);
  const players = range(Math.min(...counts), Math.max(...counts));
  return html`<li class="game">
    ${emblem(game.id)}
    <h3>${game.name}</h3>
    <p class="facts">
      <span>${icon("people")}<span aria-hidden="true">${players}</span><span class="unseen">${t("{range} players", { range: players })}</span></span>
      <span>${icon("clock")}${t("{range} min", { range: range(game.minutes.min, game.minutes.max) })}</span>
    </p>
    <p class="summary">${game.summary}</p>
    <div class="row">
      <a class="button primary" href="#/new/${game.id}" aria-label=${t("New match of {game}", { game: game.name })}>${t("New match")}</a>
      ${
        game.bot_levels.length
          ? html`<button type="button" class="button" aria-label=${t("Play against bots: {game}", { game: game.name })}
            @click=${() => playBots(game)}>${t("Play against bots")}</button>`
          : nothing
      }
    </div>
  </li>`;
}

/** @param {string} id @param {string} game @param {string | null} title @param {unknown} detail */
export function matchLink(id, game, title, detail) {
  return html`<a href="#/m/${id}">
    ${emblem(game)}
    <span><b dir="auto">${title ?? nameOf(game)}</b><small>${title ? `${nameOf(game)} · ` : ""}${detail}</small></span>
  </a>`;
}

/** @param {Api.MatchSummary} match */
function publicMatch({ id, game, title, status, players, max_players }) {
  const seats = tn("{taken} of {n} seat", "{taken} of {n} seats", max_players, {
    taken: players.length,
  });
  return html`<li>${matchLink(id, game, title, `${statusName(status)} · ${seats}`)}</li>`;
}
