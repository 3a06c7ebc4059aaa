// The table, around whichever game is on it.

import { moduleOf } from "../catalogue.js";
import { t } from "../language.js";
import { html, nothing, onDemand, withStyles } from "../page.js";
import { button, refusal } from "../parts/frame.js";
import { seatSwitch } from "../parts/menu.js";
import { nameplate } from "../parts/players.js";
import { unread } from "../parts/talk.js";
import { withTalk } from "./with-talk.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */
/** @typedef {import("../games/game.js").Game<Api.State>} Game */

const results = onDemand(() => withStyles(import("./result.js"), "result"));

/** @param {Table} table @param {unknown} [replayControls] @param {unknown} [openHands] */
export function playing(table, replayControls, openHands) {
  const { view, match } = table;
  const { state } = view;
  const { module: game, failed } = moduleOf(view.game);
  if (!game) {
    const why = failed ? t("The table did not load. Reload the page.") : t("Laying the table …");
    const before = html`<div class="play"><p class="note">${why}</p></div>`;
    return withTalk(table, { look: "table", before });
  }
  const ended = view.result && !table.past;
  const onlooking = !table.plays && !view.result && !table.past && !match.shared;
  const gone = onlooking && table.seat !== null;
  const { round, step, scene } = /** @type {Record<string, unknown>} */ (
    (!table.past && state) || {}
  );
  const before = html`<div class="play">
      ${(ended && view.result && results()?.result(table, view.result, game)) || prompt(table, game)}
      ${onlooking ? html`<p class="note" role="status">${whyOnlooking(table)}</p>` : nothing}
      ${state ? game.banner?.(table, state) : nothing}
      ${table.past ? openHands : seatSwitch(table)}
      ${
        state
          ? html`<section class="cloth ${view.paused ? "paused" : ""}" data-cloth=${view.game} aria-label=${t("The table")}>
              ${seats(table, game, state)}
              <div class="board">${game.board(table, state)}</div>
            </section>
            ${game.desk?.(table, state)}`
          : nothing
      }
      <section class="dock ${ended ? "loose" : ""}" aria-label=${t("Your controls")}>
        ${refusal(match.refusal)} ${state && !view.result && !gone ? game.dock(table, state) : nothing} ${replayControls}
      </section>
    </div>`;
  const { version } = view;
  return withTalk(table, {
    look: `table ${game.family}`,
    before,
    version,
    round: round ?? step ?? scene,
  });
}

/** @param {Table} table */
function whyOnlooking({ seat, view }) {
  if (seat === null) return t("You have no seat in this match, so you only watch.");
  const { kicked, staying } = view.players[seat];
  if (staying) return t("You resigned. You can still watch and chat.");
  return kicked
    ? t("The host removed you from this match. You can still watch.")
    : t("You left this match. You can still watch.");
}

/** Whose move it is, and what has just happened. @param {Table} table @param {Game} game */
function prompt(table, game) {
  const { view } = table;
  const { state } = view;
  let text = state && !table.past ? game.prompt(table, state) : "";
  // A replay also stops between the events of one move, where nobody is to move.
  if (table.past || view.result) text = table.latest(1)[0]?.text ?? text;
  else if (view.paused) text = t("The match is paused.");

  const news = table.past ? table.latest(3).slice(0, -1) : table.latest(2);
  const notice = state && game.notice?.(table, state);
  return html`<div class="prompt ${table.awaitsYou ? "yours" : ""}">
    <div>
      <p class="now" role="status" tabindex="-1" data-refocus>
        ${table.awaitsYou ? html`<span class="flag">${game.isRace?.(table) ? t("Race") : t("Your move")}</span> ` : nothing}${text}
      </p>
      <p class="news">${(notice ? [notice] : news.map((line) => line.text)).map((line) => html`<span>${line}</span> `)}</p>
    </div>
    ${table.can("table.resume") ? button(t("Resume"), () => table.send({ type: "table.resume" }), "primary") : nothing}
    ${state && !view.result ? game.timer?.(table, state) : nothing} ${unread(table)}
  </div>`;
}

/** @param {Table} table @param {Game} game @param {Api.State} state */
function seats(table, game, state) {
  const { players, to_move } = table.view;
  return html`<ul class="seats ${players.length > 3 ? "many" : ""}" aria-label=${t("Players")}>
    ${players.map((player) => {
      const awaited = to_move.includes(player.seat);
      return html`<li class="seat ${awaited ? "awaited" : ""} ${player.left ? "left" : ""} ${player.seat === table.seat ? "own" : ""}">
        ${nameplate(table, player)} ${awaited ? html`<span class="unseen">${t("to move")}</span>` : nothing}
        <div class="holdings">${game.seat(table, state, player.seat)}</div>
      </li>`;
    })}
  </ul>`;
}
