// Calls a player back to their match. Only those who ask for that load `alerts.js`.

import { language, t } from "../language.js";
import { act, html, nothing, onDemand } from "../page.js";
import { load } from "../storage.js";

/** @import { Table } from "../table.js" */

const alerts = onDemand(() => import("./alerts.js"));

/** @param {Table} table @param {string} heading @param {boolean} awaited */
export function callBack(table, heading, awaited) {
  const last = table.picks("awaited", null, () => ({ awaited: true }));
  table.picks("push", language, () => {
    if (load("notification", false) && table.plays && !table.view.result)
      import("./alerts.js").then(({ keepSubscribed }) => keepSubscribed(table));
  });
  const wanted = load("sound", false) || load("notification", false);
  if (wanted && document.hidden && awaited && !last.awaited)
    import("./alerts.js").then(({ alertPlayer }) => alertPlayer(table.view.id, heading));
  last.awaited = awaited;
}

/** @param {Table} table */
export function alertOffer(table) {
  if (!table.plays || table.past || table.view.result) return nothing;
  const offer = table.picks("alerts", null, () => ({ opened: false }));
  return html`<details @toggle=${act(() => (offer.opened = true))}>
    <summary>${t("Alert me when it is my move")}</summary>
    ${offer.opened ? alerts()?.alertChoices(table) : nothing}
  </details>`;
}
