// The moves and the chat, as one list.

import { moduleOf } from "../catalogue.js";
import { isolated, t, tn } from "../language.js";
import { act, element, focus, html, live, nothing, redraw, submitted, valueOf } from "../page.js";
import { alertOffer } from "./attention.js";
import { button } from "./frame.js";

/** @import { Table } from "../table.js" */

const PAGE = 60;

/** @param {Table} table */
const shownOf = (table) => table.picks("talk", null, () => ({ most: PAGE, chatOnly: false }));

/** @param {Table} table @param {number} [after] A version. */
const messages = ({ events }, after) =>
  events.slice(after).filter(({ data }) => data.type === "table.chatted");

/** Others' messages that have not been on the screen. @param {Table} table */
function unseen(table) {
  if (table.past || table.match.shared) return [];
  return messages(table, Number(table.draft("read").read())).flatMap(({ data }) =>
    data.type === "table.chatted" && data.player !== table.view.you.player ? [data] : [],
  );
}

/** Marks them read if the last message is in sight. @param {Table} table */
function noteIfSeen(table) {
  const last = [...document.querySelectorAll(".said")].at(-1);
  if (!last || document.hidden) return;
  // Until the table is laid, the talk is in sight for only an instant.
  if (table.view.status !== "lobby" && !moduleOf(table.view.game).module) return;
  const { x, bottom, width } = last.getBoundingClientRect();
  if (!last.contains(document.elementFromPoint(x + width / 2, bottom - 5))) return;
  table.draft("read").write(`${table.events.length}`);
  redraw();
}

for (const type of ["scroll", "visibilitychange"]) {
  addEventListener(type, () => element(".unread") && redraw(), true);
}

/** The mark for a screen on which the talk is out of sight. @param {Table} table */
export function unread(table) {
  const waiting = unseen(table);
  const last = waiting.at(-1);
  if (!last) return nothing;
  const open = () => {
    shownOf(table).chatOnly = true;
    element(".talk").scrollIntoView();
    element(".lines").scrollTop = 0;
    focus(".lines");
  };
  return html`<button type="button" class="chip unread" @click=${act(open)}>
    <b class="flag">${tn("{n} unread", "{n} unread", waiting.length)}</b>
    <span>${isolated(last.name)}: ${isolated(last.text)}</span>
  </button>`;
}

/** @param {Table} table */
export function talk(table) {
  const shown = shownOf(table);
  const lines = shown.chatOnly ? messages(table).slice(-shown.most) : table.latest(shown.most);
  if (unseen(table).length) queueMicrotask(() => noteIfSeen(table)); // once this is drawn
  // Its controls mean the same in every round, so another player's move must not drop a tap here.
  return html`<section class="panel talk" data-round="" aria-labelledby="talk-title">
    <div class="row">
      <h2 id="talk-title">${t("Table talk")}</h2>
      <button type="button" class="chip" aria-pressed=${shown.chatOnly}
        @click=${act(() => (shown.chatOnly = !shown.chatOnly))}>${t("Hide moves")}</button>
    </div>
    <div class="lines" tabindex="0" role="group" aria-label=${t("Moves and chat")}>
      <ol>
        ${lines.map(({ data, text }) =>
          data.type === "table.chatted"
            ? html`<li class="said"><b dir="auto">${isolated(data.name)}</b> <span dir="auto">${data.text}</span></li>`
            : html`<li>${text}</li>`,
        )}
      </ol>
      ${lines.length === shown.most ? button(t("Show earlier"), () => (shown.most += 4 * PAGE), "small") : nothing}
    </div>
    ${table.can("table.chat") ? chatForm(table) : nothing} ${alertOffer(table)}
  </section>`;
}

/** On a phone, the chat lies far below a result. */
export function startChat() {
  element(".talk").scrollIntoView();
  focus(".talk input");
}

/** @param {Table} table */
function chatForm(table) {
  const draft = table.draft("chat");
  const say = () => draft.send((text) => ({ type: "table.chat", text }));
  return html`<form class="inline-form" @submit=${submitted(say)}>
    <input aria-label=${t("Chat")} placeholder=${t("Say something")} maxlength="500" autocomplete="off" dir="auto"
      .value=${live(draft.read())} @input=${(/** @type {Event} */ e) => draft.write(valueOf(e))} />
    <button class="button">${t("Send")}</button>
  </form>`;
}
