// The scores of a series, deal by deal.

import { t } from "../language.js";
import { html, nothing } from "../page.js";
import { button } from "../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

/** Whether you, or for an onlooker everyone, have played since the last deal was scored.
 * @param {Table} table */
function hasPlayed({ events, seat, plays, view }) {
  const scored = events.findLastIndex(({ data }) => data.type === "linko.deal_scored");
  const seats = events
    .slice(scored)
    .flatMap(({ data }) => (data.type === "linko.played" ? [data.seat] : []));
  return plays ? seats.some((each) => each === seat) : seats.length >= view.players.length;
}

/** They lie above the table between two deals, and else below it.
 * @param {Table} table @param {Api.LinkoState} state @param {"above" | "below"} place */
export function seriesScores(table, { deal_scores: deals, phase }, place) {
  const shown = table.picks("scores", deals.length, () => ({ closed: false }));
  const above = phase === "over" || !(shown.closed || hasPlayed(table));
  if (above !== (place === "above")) return nothing;
  return html`<section class="panel series">
    <table>
      <caption>${t("Scores after deal {number}", { number: deals.length })}</caption>
      <tr>
        <th>${t("Player")}</th>${deals.map((_, deal) => html`<th>${deal + 1}</th>`)}<th>${t("Total")}</th>
      </tr>
      ${table.view.players.map(
        ({ seat, name }) => html`<tr>
          <th scope="row"><bdi>${name}</bdi></th>${deals.map((scores) => html`<td>${scores[seat]}</td>`)}
          <td><b>${deals.reduce((sum, scores) => sum + scores[seat], 0)}</b></td>
        </tr>`,
      )}
    </table>
    ${above && phase !== "over" && !table.match.shared ? button(t("On to the next deal"), () => (shown.closed = true), "small") : nothing}
  </section>`;
}
