// Teaches the game with the match's own playset, in the server's sentences.

import { hall } from "../../api.js";
import { t } from "../../language.js";
import { html, nothing, redraw } from "../../page.js";
import { CLOCKS, clockName, riskFlag } from "./cards.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** Nothing until it arrives. Play needs none of it, so a failure only means another try later.
 * @template T @param {Table} table @param {string} what @param {(playset: string) => Promise<T>} fetch */
export function aboutPlayset(table, what, fetch) {
  const { rules } = table.view;
  if (rules.game !== "rise") return undefined;
  return table.picks(what, rules.playset, () => {
    /** @type {{reply?: T}} */
    const asked = {};
    fetch(rules.playset).then(
      (reply) => ((asked.reply = reply), redraw()),
      () => table.match.picks.delete(what),
    );
    return asked;
  }).reply;
}

/** @param {Table} table */
const guideOf = (table) => aboutPlayset(table, "guide", (id) => hall.playsetGuide(id));

/** Why the scene has its risk, and what that asks. @param {Table} table @param {Api.RiseState} state */
export function riskInWords(table, { risk, risk_reason, risk_why }) {
  const known = guideOf(table)?.risks.find((each) => each.risk === risk);
  const why = known?.reasons.find((each) => each.risk_reason === risk_reason)?.why;
  return known && why ? `${why} ${known.meaning}` : risk_why;
}

/** @param {Table} table @param {Api.GuideEnding["clock"]} clock @param {Api.GuideEnding["degree"]} degree */
export function endingInWords(table, clock, degree) {
  return guideOf(table)?.endings.find((each) => each.clock === clock && each.degree === degree)
    ?.meaning;
}

/** @param {Table} table */
export function playsetInLobby(table) {
  const known = guideOf(table);
  if (!known) return nothing;
  return html`<p>
    <b>${known.name ? t("Playset: {name}", { name: known.name }) : t("Own playset")}</b><br />
    <small class="quiet" dir="auto">${known.credit}</small>
  </p>`;
}

/** @param {Table} table @param {Api.RiseState} state */
export function guide(table, state) {
  const known = guideOf(table);
  if (!known) return nothing;
  return html`<div class="panel guide">
    <details>
      <summary>${t("Which cards make which scene")}</summary>
      <p class="quiet">${t("The first line that fits counts. An ace is 1, a jack 11, a queen 12 and a king 13.")}</p>
      <dl>${known.rows.map((row) => html`<dt dir="auto">${row.combination_name}</dt><dd>${row.when}</dd>`)}</dl>
    </details>
    <details>
      <summary>${t("Safe, risky and dangerous")}</summary>
      <dl>
        ${known.risks.map(
          ({ risk, meaning, reasons }) => html`<dt>${riskFlag(risk)}</dt>
            <dd>${meaning}${reasons.map(({ why }) => html`<p class="quiet small-print">${why}</p>`)}</dd>`,
        )}
      </dl>
    </details>
    <details>
      <summary>${t("How the clocks decide the ending")}</summary>
      <p class="quiet">${t("A full clock ends play. The dot on each clock marks where its ending changes before that.")}</p>
      ${CLOCKS.map((clock) => endings(table, state, clock))}
    </details>
  </div>`;
}

/** @param {Table} table @param {Api.RiseState} state @param {Api.GuideEnding["clock"]} clock */
function endings(table, { clocks, partial_from }, clock) {
  const [partial, { size }] = [partial_from[clock], clocks[clock]];
  return html`<h3>${clockName(clock)}</h3>
    <dl>
      <dt>0–${partial - 1}</dt><dd>${endingInWords(table, clock, "none")}</dd>
      <dt>${partial}–${size - 1}</dt><dd>${endingInWords(table, clock, "partial")}</dd>
      <dt>${size}</dt><dd>${endingInWords(table, clock, "filled")}</dd>
    </dl>`;
}
