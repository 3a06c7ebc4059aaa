// The hall: which game today, join by code, and the matches that you can go to.

import { asProblem, hall } from "../api.js";
import { games, hasOwnTable, nameOf, playerCounts } from "../catalogue.js";
import { face } from "../games/links/faces.js";
import { forget, host, keysOf, recentMatches, takeSeat } from "../keys.js";
import { act, html, nothing, redraw, submitted } from "../page.js";
import { emblem } from "../parts/emblems.js";
import { button, iconButton, refusal, topBar } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { load } from "../storage.js";
import { capital, count, range, spokenCode } from "../wording.js";

/** @import * as Api from "linkhall" */

/** @type {Record<string, string>} */
const STATUS = { lobby: "Open", playing: "Playing", finished: "Finished", abandoned: "Abandoned" };

/** @returns {import("../page.js").Screen} */
export function homeScreen() {
  const wish = { players: 0, mood: "" };
  /** @type {Api.MatchList} */
  let listed = { matches: [], next: null };
  let problem = "";
  let opening = false;

  const complain = (/** @type {unknown} */ error) => (problem = asProblem(error).message);
  const listMore = () =>
    hall
      .matchPage({ limit: 12, cursor: listed.next ?? undefined })
      .then(({ matches, next }) => (listed = { matches: [...listed.matches, ...matches], next }))
      .catch(complain)
      .finally(redraw);
  listMore();

  /** @param {Api.GameInfo} game */
  async function playBots(game) {
    if (opening) return;
    opening = true;
    await openWithBots(game).catch(complain);
    opening = false;
    redraw();
  }

  /** @param {FormData} fields A code, or a whole invite link. */
  function joinByCode(fields) {
    const typed = String(fields.get("code")).replace(/\s/g, "").split("#/m/").at(-1) ?? "";
    if (/^(-?[0-9a-z]){10}($|[/?])/i.test(typed)) location.hash = `#/m/${typed}`;
    else problem = "A code has ten letters and digits, as in 7K3M9-QXW2B.";
  }

  function draw() {
    const fitting = games.filter(
      (game) =>
        (!wish.players || playerCounts(game).includes(wish.players)) &&
        (!wish.mood || game.tags.includes(wish.mood)),
    );
    return html`${topBar(undefined, html`<a class="plain" href="docs">API</a>`)}
      <main class="home">
        ${hero(joinByCode)}
        <div class="floating">${refusal(problem)}</div>
        ${recent()}
        <section class="stack" aria-labelledby="today">
          <h2 id="today">Which game today?</h2>
          ${filters(wish)}
          <p role="status" class=${fitting.length ? "unseen" : "note"}>
            ${fitting.length ? count(fitting.length, "game") : "No game fits both. Try another mood."}
          </p>
          <ul class="games">${fitting.map((game) => gameCard(game, playBots))}</ul>
        </section>
        <section class="stack" aria-labelledby="public">
          <h2 id="public">Public matches</h2>
          ${
            listed.matches.length
              ? html`<ul class="matches">${listed.matches.map(publicMatch)}</ul>`
              : html`<p class="quiet">None yet. Start a match and make it public, and it shows here.</p>`
          }
          ${listed.next ? html`<p>${button("Show more", listMore)}</p>` : nothing}
        </section>
      </main>
      <footer>
        Links, Linko and LINK: RISE belong to their authors and publishers. Linkhall is not
        affiliated with them, and its cards, prompts and pictures are its own.
      </footer>`;
  }

  return { draw, title: () => "Linkhall" };
}

/** @param {Api.GameInfo} game */
async function openWithBots(game) {
  const rules = /** @type {Api.Rules} */ ({
    game: game.id,
    // A newcomer needs time to read the rules, and bots are ready at once.
    ...(hasOwnTable(game.id) && game.judging && { referee: true, ready_seconds: 300 }),
  });
  const view = await host({ rules });
  const match = hall.match(view.id, keysOf(view.id).host);
  await takeSeat(view, load("name", "Guest"));
  // Three at the table, so that a vote cannot tie.
  const wanted = game.player_counts.find((seats) => seats >= 3) ?? Math.max(...game.player_counts);
  for (let seats = 1; seats < wanted; seats++) {
    await match.send("table.add_bot", { level: "easy" });
  }
  await match.start();
  location.hash = `#/m/${view.id}`;
}

/** @param {(fields: FormData) => void} joinByCode */
function hero(joinByCode) {
  /** @param {string} text @param {Api.Face["colour"]} colour */
  const example = (text, colour) => face({ text, colour, check: null });
  return html`<section class="hero cloth" data-cloth="links-original">
    <div class="stack">
      <h1 tabindex="-1">Pull up a chair.</h1>
      <p>Word games, a card game and a story for two. Pick one, send your friends a link, and play.</p>
      <form class="inline-form" @submit=${submitted(joinByCode)}>
        <label class="field">
          <span>Have a code?</span>
          <input name="code" class="code" required placeholder="7K3M9-QXW2B" autocomplete="off" autocapitalize="characters" spellcheck="false" />
        </label>
        <button class="button primary">Join</button>
      </form>
    </div>
    <div class="hero-art" aria-hidden="true">
      ${example("Yellow", "green")}${example("5 letters", "green")}${example("Sour", "red")}
      <span class="bubble">Lemon!</span>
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
  return html`<div class="row filter" role="group" aria-label="Players">
      <b>Players</b>
      ${[0, ...counts].map((n) => chip(`${n || "Any"}`, wish.players === n, () => (wish.players = n)))}
    </div>
    <div class="row filter" role="group" aria-label="Mood">
      <b>Mood</b>
      ${["", ...moods].map((m) => chip(capital(m || "any"), wish.mood === m, () => (wish.mood = m)))}
    </div>`;
}

/** @param {Api.GameInfo} game @param {(game: Api.GameInfo) => void} playBots */
function gameCard(game, playBots) {
  const counts = playerCounts(game);
  return html`<li class="game">
    ${emblem(game.id)}
    <h3>${game.name}</h3>
    <p class="facts">
      <span>${icon("people")}${range(Math.min(...counts), Math.max(...counts))}<span class="unseen"> players</span></span>
      <span>${icon("clock")}${range(game.minutes.min, game.minutes.max)} min</span>
    </p>
    <p class="summary">${game.summary}</p>
    <div class="row">
      <a class="button primary" href="#/new/${game.id}" aria-label="New match of ${game.name}">New match</a>
      ${
        game.bot_levels.length
          ? html`<button type="button" class="button" aria-label="Play against bots: ${game.name}"
            @click=${() => playBots(game)}>Play against bots</button>`
          : nothing
      }
    </div>
  </li>`;
}

/** @param {string} id @param {string} game @param {string | null} title @param {string} detail */
function matchLink(id, game, title, detail) {
  return html`<a href="#/m/${id}">
    ${emblem(game)}
    <span><b dir="auto">${title ?? nameOf(game)}</b><small>${title ? `${nameOf(game)} · ` : ""}${detail}</small></span>
  </a>`;
}

/** @param {Api.MatchSummary} match */
function publicMatch({ id, game, title, status, players, max_players }) {
  return html`<li>${matchLink(id, game, title, `${STATUS[status]} · ${players.length} of ${max_players} seats`)}</li>`;
}

function recent() {
  const matches = recentMatches();
  if (!matches.length) return nothing;
  const rows = matches.map(({ id, seen, seats, host }) => {
    if (!seen) return nothing;
    const atStake = (seats.length || host) && ["lobby", "playing"].includes(seen.status);
    const drop = () =>
      (!atStake || confirm("Forget this match? This device loses its seat.")) && forget(id);
    return html`<li>
      ${matchLink(id, seen.game, seen.title, `${STATUS[seen.status]} · ${new Date(seen.at).toLocaleDateString("en-GB", { day: "numeric", month: "short" })}`)}
      ${iconButton("close", `Forget ${spokenCode(id)}`, drop)}
    </li>`;
  });
  return html`<section class="stack" aria-labelledby="recent">
    <h2 id="recent">Your matches</h2>
    <ul class="matches">${rows.slice(0, 3)}</ul>
    ${
      rows.length > 3
        ? html`<details><summary>${rows.length - 3} more</summary><ul class="matches">${rows.slice(3)}</ul></details>`
        : nothing
    }
  </section>`;
}
