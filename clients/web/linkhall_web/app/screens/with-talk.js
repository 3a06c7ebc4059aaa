// The frame that the lobby and the table share. It is one template, so that the chat's field stays
// the same element when the match starts, and keeps its focus, its caret and a phone's keyboard.

import { html, nothing } from "../page.js";
import { talk } from "../parts/talk.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table
 * @param {{look: string, before: unknown, after?: unknown, version?: number, round?: unknown}} parts */
export function withTalk(table, { look, before, after, version, round }) {
  const { view, match } = table;
  return html`<main class=${look} data-version=${version ?? nothing} data-round=${round}>
    ${before} ${match.shared && view.status === "lobby" && !table.past ? nothing : talk(table)} ${after}
  </main>`;
}
