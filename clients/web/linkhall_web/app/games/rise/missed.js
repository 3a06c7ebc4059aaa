// What has happened since a pilot last looked at the table.

import { t } from "../../language.js";
import { html, nothing } from "../../page.js";
import { button } from "../../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

const AWAY_MS = 10 * 60 * 1000;

/** They stay until the pilot has read them, or moves. @param {Table} table */
export function missedEvents(table) {
  const { view, match } = table;
  const missed = table.picks("missed", null, () => ({
    arriving: true,
    events: /** @type {Api.Event[]} */ ([]),
  }));
  if (table.seat === null || table.past || !match.caughtUp || document.hidden) return missed.events;

  const mark = table.draft("seen");
  const isOwn = (/** @type {Api.Event} */ { actor }) => actor === view.you.player;
  const isMove = (/** @type {Api.Event} */ { data }) =>
    data.type.startsWith("rise.") && "seat" in data;
  const lastMove = match.events.findLast((event) => isOwn(event) && isMove(event));
  const seen = Math.max(Number(mark.read()), lastMove?.version ?? 1);
  const news = match.events.slice(seen).filter(({ text }) => text);
  // A page that stayed open saw the table until its first news at the latest.
  const left = missed.arriving ? match.events[seen - 1] : news[0];
  const wasAway =
    missed.events.length || (left && performance.now() - match.localTime(left.at) > AWAY_MS);
  missed.arriving = false;
  missed.events = wasAway && news.some((event) => isMove(event) && !isOwn(event)) ? news : [];
  if (!missed.events.length) mark.write(`${view.version}`);
  return missed.events;
}

/** @param {Table} table @param {Api.Event[]} events */
export function sinceYouLeft(table, events) {
  if (!events.length) return nothing;
  const read = () => table.draft("seen").write(`${table.view.version}`);
  return html`<section class="panel stack missed" aria-labelledby="missed-title">
    <h2 id="missed-title">${t("Since you left")}</h2>
    <ol tabindex="0" aria-labelledby="missed-title">
      ${events.map(({ text }) => html`<li>${text}</li>`)}
    </ol>
    <div class="row">${button(t("Got it"), read, "small")}</div>
  </section>`;
}
