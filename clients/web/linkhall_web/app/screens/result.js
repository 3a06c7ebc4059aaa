// After the end: who won, what next, and the record to keep.

import { games, infoOf, playerCounts } from "../catalogue.js";
import { ENDINGS, verdict } from "../narration.js";
import { html, nothing } from "../page.js";
import { button, copyable } from "../parts/frame.js";
import { star } from "../parts/icons.js";
import { download } from "../parts/menu.js";
import { nameplate } from "../parts/players.js";
import { spaced } from "../wording.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

/** @param {Table} table @param {Api.Result} outcome */
export function result(table, { winners, scores, reason }) {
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
        ${view.status === "abandoned" ? "The match was abandoned" : verdict(table, winners)}
      </h2>
      <p class="quiet">${ENDINGS[reason] ?? `${spaced(reason)}.`}</p>
      <ol class="roster">
        ${ranked.map(
          (player) => html`<li>
            ${nameplate(table, player)}
            ${winners.includes(player.seat) ? html`<span class="flag">Winner</span>` : nothing}
            ${scores ? html`<b class="score">${scores[player.seat]}</b>` : nothing}
          </li>`,
        )}
      </ol>
    </div>
    <div class="stack">
      <div class="row">
        ${next(table)}
        ${match.shared ? nothing : html`<a class="button" href="#/m/${view.id}/replay">Watch the replay</a>`}
      </div>
      ${match.shared ? nothing : [otherGames(table), record(table)]}
    </div>
  </section>`;
}

/** @param {Table} table */
function next(table) {
  const { view, match } = table;
  const address = (/** @type {string} */ id) => `#/m/${id}${match.shared ? "/tv" : ""}`;
  if (view.next_match) {
    return html`<a class="button primary" href=${address(view.next_match)}>Go to the next match</a>`;
  }
  const rematch = async () => {
    const id = (await table.send({ type: "table.rematch" }))?.match.next_match;
    if (id) location.hash = address(id);
  };
  return table.can("table.rematch") ? button("Rematch", rematch, "primary") : nothing;
}

/** @param {Table} table */
function otherGames(table) {
  const { view } = table;
  if (view.next_match || !table.can("table.rematch")) return nothing;
  const staying = view.players.filter(({ left }) => !left);
  const fitting = games.filter(
    (game) =>
      Math.max(...playerCounts(game)) >= staying.length &&
      (game.bot_levels.length || !staying.some(({ bot }) => bot)),
  );
  return html`<details>
    <summary>Another game with the same friends</summary>
    <div class="row">
      ${fitting.map(({ id, name }) => html`<a class="chip" href="#/new/${id}?after=${view.id}">${name}</a>`)}
    </div>
  </details>`;
}

/** @param {Table} table */
function record(table) {
  const story = infoOf(table.view.game)?.tags.includes("story");
  return html`<h3>Keep the ${story ? "story" : "record"}</h3>
    <div class="row">
      ${download(table, "html", "Notes as a page")}
      ${download(table, "markdown", "Notes as Markdown")} ${download(table, "audit", "Audit")}
    </div>
    ${copyable("Head of the history", table.view.head)}
    <p class="quiet small-print">
      Keep the head. <code>linkhall verify FILE --head HEAD</code> then checks every shuffle and move
      in the audit against the match that you saw.
    </p>`;
}
