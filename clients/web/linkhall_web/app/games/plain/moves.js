// A button for each of your actions, and a box for each field to fill.

import { html, nothing, redraw, repeat, submitted } from "../../page.js";
import { spaced } from "../../wording.js";
import { blanksOf } from "./blanks.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @param {Table} table */
export function moves(table) {
  /** @type {Map<string, Api.Action[]>} */
  const groups = new Map();
  for (const action of table.past ? [] : (table.view.actions ?? [])) {
    const kind = [action.command.type, ...action.fill].join();
    if (!groups.get(kind)?.push(action)) groups.set(kind, [action]);
  }
  if (!groups.size) return nothing;
  // By kind, so that a field keeps the focus while other moves come and go.
  return html`<div class="moves">
    ${repeat(
      groups,
      ([kind]) => kind,
      ([, actions]) => group(table, actions),
    )}
  </div>`;
}

/** While a move is on its way, a second tap must not make another. @param {Table} table */
function isMoving({ match }) {
  return match.snapshot.pending.some(({ type }) => !type.startsWith("table."));
}

/** @param {Table} table @param {Api.Action} action */
async function send(table, action) {
  if (isMoving(table)) return;
  const blanks = blanksOf(table, action);
  const filled = Object.fromEntries(blanks.map(({ name, value }) => [name, value]));
  if (await table.send({ ...action.command, ...filled })) blanks.forEach(({ clear }) => clear());
  redraw();
}

/** Actions of one type, with the same fields to fill.
 * @param {Table} table @param {Api.Action[]} actions */
function group(table, actions) {
  const [first] = actions;
  const verb = spaced(first.command.type.split(".").at(-1) ?? "");
  const alone = actions.length === 1;
  /** @param {Api.Action} action */
  const press = (action) => (/** @type {Event} */ event) => {
    const { form } = /** @type {HTMLButtonElement} */ (event.currentTarget);
    if (form?.reportValidity()) send(table, action);
  };
  /** @param {Api.Action} action */
  const button = (action) =>
    html`<button type=${alone ? "submit" : "button"} class="button primary" dir="auto"
      ?disabled=${isMoving(table)} @click=${alone ? nothing : press(action)}>${action.text}</button>`;
  // Enter sends only where there is no doubt which action is meant.
  return html`<form aria-label=${verb} @submit=${submitted(() => alone && send(table, first))}>
    ${blanksOf(table, first).map(({ box }) => box)} ${actions.map(button)}
  </form>`;
}
