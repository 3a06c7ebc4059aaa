// A button for each action that the server lists, and a text box for each field to fill.

import { asProblem } from "../../api.js";
import { t } from "../../language.js";
import { html, live, nothing, redraw, repeat, submitted, valueOf } from "../../page.js";
import { button } from "../../parts/frame.js";
import { spaced } from "../../wording.js";
import { inWords } from "./values.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** One player's actions. The last list stays while the next is fetched, so typing goes on. */
class Listing {
  /** @type {Api.Action[]} */
  actions = [];
  failed = false;
  #version = 0;
  #fetching = false;
  #ownMove = 0; // the version after the player's last move; Infinity while it is under way

  /** The list is from before the player's own move, so a second tap must not count. */
  get spent() {
    return this.#version < this.#ownMove;
  }

  /** @param {Table} table */
  async refresh({ view, match }) {
    if (this.#fetching || this.failed || this.#version >= view.version) return;
    this.#fetching = true;
    try {
      this.actions = await match.handle.actions();
      this.#version = view.version;
    } catch (error) {
      this.failed = true;
      match.refuse(asProblem(error).message);
    }
    this.#fetching = false;
    redraw();
  }

  /** @param {Table} table @param {Api.Action} action */
  async send(table, { command, fill }) {
    if (this.spent) return;
    this.#ownMove = Infinity;
    const drafts = fill.map((name) => draftOf(table, command.type, name));
    const typed = drafts.map((draft) => draft.read());
    const filled = Object.fromEntries(fill.map((name, index) => [name, typed[index]]));
    const update = await table.send({ ...command, ...filled });
    this.#ownMove = update?.match.version ?? 0;
    drafts.forEach((draft, index) => update && draft.read() === typed[index] && draft.write(""));
    redraw();
  }
}

/** @param {Table} table @param {string} type @param {string} name */
const draftOf = (table, type, name) => table.draft(`${type}:${name}`);

/** @param {Table} table */
export function moves(table) {
  const { view } = table;
  if (table.past || view.allowed.every((type) => type.startsWith("table."))) return nothing;
  const listing = table.picks("actions", view.you.player, () => new Listing());
  listing.refresh(table);
  if (listing.failed) return button(t("Fetch your moves again"), () => (listing.failed = false));

  /** @type {Map<string, Api.Action[]>} */
  const groups = new Map();
  for (const action of listing.actions.filter(({ command }) => table.can(command.type))) {
    const kind = [action.command.type, ...action.fill].join();
    if (!groups.get(kind)?.push(action)) groups.set(kind, [action]);
  }
  if (!groups.size) return html`<p class="quiet">${t("Fetching your moves …")}</p>`;
  // By kind, so that a field keeps the focus while other moves come and go.
  return html`<div class="moves">
    ${repeat(
      groups,
      ([kind]) => kind,
      ([, actions]) => group(table, listing, actions),
    )}
  </div>`;
}

/** Actions of one type, with the same fields to fill.
 * @param {Table} table @param {Listing} listing @param {Api.Action[]} actions */
function group(table, listing, actions) {
  const [{ command, fill }] = actions;
  const verb = spaced(command.type.split(".").at(-1) ?? "");
  const alone = actions.length === 1;
  /** @param {Api.Action} action */
  const press = (action) => (/** @type {Event} */ event) => {
    const { form } = /** @type {HTMLButtonElement} */ (event.currentTarget);
    if (form?.reportValidity()) listing.send(table, action);
    redraw();
  };
  const labels = alone ? [verb] : differences(table, actions);
  // Enter sends only where there is no doubt which action is meant.
  return html`<form aria-label=${verb} @submit=${submitted(() => alone && listing.send(table, actions[0]))}>
    ${alone ? nothing : html`<b>${verb}</b>`} ${fill.map((name) => textBox(table, command.type, name))}
    ${actions.map(
      (
        action,
        index,
      ) => html`<button type=${alone ? "submit" : "button"} class="button primary" ?disabled=${listing.spent}
        @click=${alone ? nothing : press(action)}>${labels[index]}</button>`,
    )}
  </form>`;
}

/** What tells each action from the others. @param {Table} table @param {Api.Action[]} actions */
function differences(table, actions) {
  /** @type {Record<string, unknown>[]} */
  const commands = actions.map(({ command }) => command);
  const names = [...new Set(commands.flatMap(Object.keys))].filter(
    (name) => new Set(commands.map((command) => JSON.stringify(command[name]))).size > 1,
  );
  return commands.map((command) =>
    names
      .map((name) => `${spaced(name)}: ${inWords(table, name, command[name] ?? null)}`)
      .join(", "),
  );
}

/** @param {Table} table @param {string} type @param {string} name */
function textBox(table, type, name) {
  const draft = draftOf(table, type, name);
  return html`<label class="field">
    <span>${spaced(name)}</span>
    <input required autocomplete="off" dir="auto" .value=${live(draft.read())}
      @input=${(/** @type {Event} */ event) => draft.write(valueOf(event))} />
  </label>`;
}
