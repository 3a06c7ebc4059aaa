// After the end: who won, what next, and the record to keep.

import { games, playerCounts } from "../catalogue.js";
import { offerCheck } from "../check/offer.js";
import { isolated, listed, t, tn } from "../language.js";
import { html, nothing } from "../page.js";
import { download, isStory, storyDownloads } from "../parts/downloads.js";
import { button, copyable } from "../parts/frame.js";
import { star } from "../parts/icons.js";
import { nameplate } from "../parts/players.js";
import { startChat, unread } from "../parts/talk.js";
import { spaced } from "../wording.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */
/** @typedef {import("../games/game.js").Game<Api.State>} Game */

/** @param {Table} table @param {Api.Result} outcome @param {Game} game */
export function result(table, { winners, scores, reason }, game) {
  const { view, match } = table;
  const ranked = view.players.toSorted(
    (a, b) =>
      Number(winners.includes(b.seat)) - Number(winners.includes(a.seat)) ||
      (scores ? scores[b.seat] - scores[a.seat] : 0),
  );
  return html`<section class="panel result" aria-labelledby="verdict">
    <div class="stack">
      <div class="laurel" aria-hidden="true">${view.status === "finished" ? [star(), star(), star()] : nothing}</div>
      <h2 id="verdict" tabindex="-1" data-refocus>
        ${view.status === "abandoned" ? t("The match was abandoned") : verdict(table, winners)}
      </h2>
      <p class="quiet">${reason === "others_left" && view.players.some(({ resigned }) => resigned) ? t("The match ends by resignation.") : ending(reason)}</p>
      ${unread(table)}
      <ol class="roster">
        ${ranked.map(
          (player) => html`<li>
            ${nameplate(table, player)}
            ${winners.includes(player.seat) ? html`<span class="flag">${t("Winner")}</span>` : nothing}
            ${scores ? html`<b class="score">${scores[player.seat]}</b>` : nothing}
            ${view.state && view.status === "finished" && game.breakdown ? html`<small class="breakdown">${game.breakdown(table, view.state, player.seat)}</small>` : nothing}
          </li>`,
        )}
      </ol>
      ${explanations(table, winners, scores).map((text) => html`<p class="note">${text}</p>`)}
    </div>
    <div class="stack">
      <div class="row">
        ${next(table)}
        ${match.shared ? nothing : html`<a class="button" href="#/m/${view.id}/replay">${t("Watch the replay")}</a>`}
        ${table.can("table.chat") ? button(t("Say something"), startChat) : nothing}
      </div>
      ${match.shared ? nothing : [otherGames(table), record(table)]}
    </div>
  </section>`;
}

/** @param {Table} table @param {number[]} winners */
function verdict(table, winners) {
  if (!winners.length)
    return table.view.game === "rise" ? t("The story is told") : t("Nobody wins");
  return tn("{names} wins", "{names} win", winners.length, { names: table.names(winners) });
}

/** Why someone who scored as much as a winner is not one.
 * @param {Table} table @param {number[]} winners @param {number[] | null} scores */
function explanations({ view, events }, winners, scores) {
  if (!winners.length) return [];
  // One can also leave after the end, which changes nothing.
  const end = events.findIndex(({ data }) => data.type === "table.finished");
  const gone = events
    .slice(0, Math.max(end, 0))
    .flatMap(({ data }) => (data.type === "table.left" ? [data.player] : []));
  const level = view.players.filter(({ seat }) => scores && scores[seat] >= scores[winners[0]]);
  const texts = view.players
    .filter((each) => gone.includes(each.player) && (each.resigned || level.includes(each)))
    .map(({ name, resigned, kicked }) => {
      if (resigned) return t("{name} resigned, and so cannot win.", { name });
      return kicked
        ? t("{name} was removed before the end, and so cannot win.", { name })
        : t("{name} left before the end, and so cannot win.", { name });
    });
  if (!view.tie_break) return texts;
  const { by, values } = view.tie_break;
  const tied = level.filter(({ player }) => !gone.includes(player));
  const figures = listed(tied.map(({ name, seat }) => `${isolated(name)} ${values[seat]}`));
  /** @type {Record<string, string>} */
  const ties = {
    cards_held: t("The scores are level, so the most cards held decide: {figures}.", { figures }),
    longest_path: t("Scores and cards held are level, so the longest path decides: {figures}.", {
      figures,
    }),
  };
  return [
    ...texts,
    ties[by] ??
      t("The scores are level. {measure} decides: {figures}.", { measure: spaced(by), figures }),
  ];
}

/** A game from another package may have a reason of its own. @param {string} reason */
function ending(reason) {
  /** @type {Record<string, string>} */
  const endings = {
    hand_empty: t("A hand was emptied."),
    cards_out: t("The cards ran out."),
    connected: t("The stars joined two opposite sides."),
    grid_full: t("Every card of the grid has a star."),
    last_standing: t("Everyone else is out."),
    stars_won: t("The winning star was taken."),
    turns_played: t("Everyone has had their turn."),
    others_left: t("The others left."),
    mission_filled: t("The mission clock is full."),
    danger_filled: t("The danger clock is full."),
    enemy_filled: t("The enemy clock is full."),
    pilots_wish: t("The pilots chose to end the story."),
    host: t("The host ended the match."),
    expired: t("Nobody played for too long."),
    everyone_left: t("Everyone left."),
    pilot_left: t("A pilot left."),
    event_limit: t("The match grew too long to go on."),
  };
  return endings[reason] ?? `${spaced(reason)}.`;
}

/** @param {Table} table */
function next(table) {
  const { view, match } = table;
  const address = (/** @type {string} */ id) => `#/m/${id}${match.shared ? "/tv" : ""}`;
  if (view.next_match) {
    const latest = match.rematch?.view?.id ?? view.next_match;
    return html`<a class="button primary" href=${address(latest)}>${t("Go to the next match")}</a>`;
  }
  const rematch = async () => {
    const id = (await table.send({ type: "table.rematch", rotate: true }))?.match.next_match;
    if (id) location.hash = address(id);
  };
  return table.can("table.rematch") ? button(t("Rematch"), rematch, "primary") : nothing;
}

/** @param {Table} table */
function otherGames(table) {
  const { view } = table;
  if (view.next_match || !table.can("table.rematch")) return nothing;
  const staying = view.players.filter(({ left, staying }) => !left || staying);
  const fitting = games.filter(
    (game) =>
      Math.max(...playerCounts(game)) >= staying.length &&
      (game.bot_levels.length || !staying.some(({ bot }) => bot)),
  );
  return html`<details>
    <summary>${t("Another game with the same friends")}</summary>
    <div class="row">
      ${fitting.map(({ id, name }) => html`<a class="chip" href="#/new/${id}?after=${view.id}">${name}</a>`)}
    </div>
  </details>`;
}

/** @param {Table} table */
function record(table) {
  const command = html`<code>linkhall verify FILE --head HEAD</code>`;
  const notes = [
    download(table, "html", t("Notes as a page")),
    download(table, "markdown", t("Notes as Markdown")),
  ];
  const audit = [
    download(table, "report", t("Report for a judge")),
    download(table, "audit", t("Audit")),
  ];
  const head = html`${copyable(t("Head of the history"), table.view.head)}
    <p class="quiet small-print">
      ${t("Keep the head. {command} then checks every shuffle and move in the audit against the match that you saw.", { command })}
    </p>`;
  if (!isStory(table))
    return html`${offerCheck(table)}<h3>${t("Keep the record")}</h3><div class="row">${notes}${audit}</div>${head}`;
  return html`<h3>${t("Keep the story")}</h3>${storyDownloads(table)}
    <details>
      <summary>${t("Check the record")}</summary>
      <div class="stack">${offerCheck(table)}${audit}${head}</div>
    </details>`;
}
