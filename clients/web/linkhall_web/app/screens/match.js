// Everything at a match's address: its lobby, its table, the television view and the replay.

import { infoOf, nameOf } from "../catalogue.js";
import { keepEntropy, keepEvidence, newEntropy } from "../evidence.js";
import { isolated, t } from "../language.js";
import { Match } from "../match.js";
import { announce, html, loadStyles, nothing, redraw, withStyles } from "../page.js";
import { absence } from "../parts/absence.js";
import { callBack } from "../parts/attention.js";
import { deadEnd, notice, refusal, topBar } from "../parts/frame.js";
import { seatKeyForm, tools } from "../parts/menu.js";
import { seatReminder } from "../parts/seat-link.js";
import { RematchWatch } from "../rematches.js";
import { Table } from "../table.js";
import { hasGivenEntropy, lobby } from "./lobby.js";
import { playing } from "./playing.js";
import { titleOf } from "../wording.js";

/** @import * as Api from "linkhall" */

/** @param {string} id @param {string} mode @returns {import("../page.js").Screen} */
export function matchScreen(id, mode) {
  const match = new Match(id, mode === "tv");
  const replay = mode === "replay" ? replayOnDemand(match) : undefined;
  let status = "";
  if (match.shared) loadStyles("television");

  match.onNews = (news) => {
    if (!match.view || !infoOf(match.view.game)) return;
    const table = new Table(match, match.view);
    if (!match.shared) keepEvidence(match.handle, match.view);
    const sentences = news.map(({ text }) => text).filter(Boolean);
    if (sentences.length) announce(sentences.slice(-8).join(" "));
    if (status !== table.view.status) scrollTo(0, 0);
    status = table.view.status;
    giveEntropy(table);
    if (match.shared && table.view.next_match) location.replace(`#/m/${table.view.next_match}/tv`);
    const alert = () => callBack(table, headingOf(table.view), isYourMove());
    if (table.view.next_match && table.seat !== null)
      match.rematch ??= new RematchWatch(table.view.next_match, alert);
    alert();
  };

  function isYourMove() {
    const { view, rematch } = match;
    return rematch?.awaitsYou ?? (view !== undefined && new Table(match, view).awaitsYou);
  }

  function draw() {
    const { view, trouble } = match;
    if (trouble && !trouble.retriable) {
      const missing = t(
        "There is no match with this code, or it is private and needs its invite link.",
      );
      if (match.shared && match.lostToken) {
        const how = t(
          "On a player’s device, open the match’s menu and copy “Link for a television”. Then open that link here.",
        );
        return deadEnd(t("This television’s link no longer works"), html`<p>${how}</p>`);
      }
      const why = trouble.code === "not_found" ? missing : trouble.message;
      const more = html`${refusal(match.refusal)} ${match.lostToken && match.refusal ? nothing : html`<p>${why}</p>`}
        ${seatKeyForm(match)}`;
      return deadEnd(t("This table is out of reach"), more);
    }
    const connection = html`<div class="floating" role="status">
      ${trouble ? html`<p class="offline">${t("No connection. Your seat is safe; trying again …")}</p>` : unanswered(match)}
    </div>`;
    if (!view || !match.settled)
      return html`${topBar(t("Finding the table …"))}${connection}<main class="narrow">${trouble?.problem?.detail}</main>`;
    if (!infoOf(view.game)) return deadEnd(t("This game is new here. Reload the page to play it."));
    const table = new Table(match, view);
    return html`<div class=${match.shared ? "television" : ""}>
      ${topBar(headingOf(view), tools(table))} ${connection}
      <div class="notices pinned" aria-live="polite">${replay ? nothing : [absence(table), rematchBegun(match)]}</div>
      <div class="notices" aria-live="polite">${replay ? nothing : seatReminder(table)}</div>
      ${replay ? replay.draw(table) : view.status === "lobby" ? lobby(table) : playing(table)}
    </div>`;
  }

  function title() {
    if (!match.view) return "Linkhall";
    const yours = isYourMove() ? `● ${t("Your move")} · ` : "";
    return `${yours}${headingOf(match.view)} · Linkhall`;
  }

  function close() {
    match.close();
    replay?.stop();
  }

  return { draw, title, close };
}

/** @param {Match} match */
function rematchBegun({ rematch }) {
  if (rematch?.view?.status !== "playing") return nothing;
  const label = rematch.awaitsYou ? t("Your move") : t("Go there");
  const link = html`<a class="button small primary" href="#/m/${rematch.view.id}">${label}</a>`;
  return notice(t("The next match has begun."), link);
}

/** It shows only once the answer is late. @param {Match} match */
function unanswered({ snapshot }) {
  return snapshot.pending.length
    ? html`<p class="unanswered">${t("The server has not answered yet. Still trying …")}</p>`
    : nothing;
}

/** @param {Match} match */
function replayOnDemand(match) {
  /** @type {{draw: (table: Table) => unknown, stop?: () => void}} */
  let replay = { draw: () => html`<main class="narrow">${t("Reading the history …")}</main>` };
  const failed = () =>
    html`<main class="narrow">${t("This part of the page did not load. Reload the page.")}</main>`;
  withStyles(import("./replay.js"), "replay")
    .then(({ Replay }) => (replay = new Replay(match)))
    .catch(() => (replay = { draw: failed }))
    .finally(redraw);
  return { draw: (/** @type {Table} */ table) => replay.draw(table), stop: () => replay.stop?.() };
}

/** @param {Api.View} view */
function headingOf(view) {
  const [title, game] = [titleOf(view), view.game];
  return title ? `${isolated(title)} · ${nameOf(game)}` : nameOf(game);
}

/** A rematch seats its players with no entropy, so each gives some on arriving. @param {Table} table */
function giveEntropy(table) {
  const { view, match } = table;
  if (!table.can("table.entropy") || view.sandbox || !match.caughtUp) return;
  if (hasGivenEntropy(table, view.you.player)) return;
  table.picks("entropy", view.you.player, async () => {
    const { handle } = match;
    const text = await newEntropy(handle, view);
    if (handle.token !== match.token) return;
    const player = (await table.send({ type: "table.entropy", text }))?.match.you.player;
    if (player) keepEntropy(view.id, player, text);
    // The host may start first. That is no mistake of this player's, so it is not shown as one.
    else match.refuse("");
  });
}
