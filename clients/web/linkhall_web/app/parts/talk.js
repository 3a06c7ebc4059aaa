// The moves and the chat, as one list.

import { isolated, t } from "../language.js";
import { html, live, nothing, submitted, valueOf } from "../page.js";
import { button } from "./frame.js";

/** @import { Table } from "../table.js" */

const PAGE = 60;

/** @param {Table} table */
export function talk(table) {
  const shown = table.picks("talk", null, () => ({ most: PAGE }));
  const lines = table.latest(shown.most);
  return html`<section class="panel talk" aria-labelledby="talk-title">
    <h2 id="talk-title">${t("Table talk")}</h2>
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
    ${table.can("table.chat") ? chatForm(table) : nothing}
  </section>`;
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
