// A rematch of a story is its sequel, and may begin with the same cast.

import { hall } from "../../api.js";
import { ownToken } from "../../keys.js";
import { t } from "../../language.js";
import { html, nothing, redraw } from "../../page.js";
import { button } from "../../parts/frame.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */

/** @param {Table} table @param {Api.RiseState} state */
export function sequel(table, state) {
  const before = lastStory(table);
  if (before?.state?.game !== "rise" || table.seat === null) return nothing;
  const seat = before.players.find(({ player }) => player === table.view.you.player)?.seat ?? -1;
  const [then, now] = [castOf(before.state, seat), castOf(state, table.seat)];
  /** @type {Api.Command[]} */
  const commands = /** @type {const} */ (["pilot", "mech", "enemy"]).flatMap((subject) => {
    const text = then[subject];
    return text && !now[subject] ? [{ type: "rise.describe", subject, text, replaces: "" }] : [];
  });
  if (then.name && !now.name)
    commands.push({ type: "rise.name", subject: "pilot", text: then.name });
  const needsTitle = table.view.title && !state.names.story;
  if (!commands.length && !needsTitle) return nothing;
  const carry = async () => {
    for (const command of commands) await table.send(command);
  };
  return html`<div class="note stack wide">
    <p>${needsTitle ? t("This is a sequel. It has the last story’s title until you give it its own.") : t("This is a sequel.")}</p>
    ${commands.length ? html`<div class="row">${button(t("Carry over your pilot, the mech and the enemy"), carry, "small")}</div>` : nothing}
  </div>`;
}

/** @param {Api.RiseState} state @param {number} seat */
function castOf({ descriptions: { pilots, mech, enemy }, names }, seat) {
  return { pilot: pilots[seat], name: names.pilots[seat], mech, enemy };
}

/** Undefined until the server has answered. @param {Table} table */
function lastStory(table) {
  const created = table.events[0]?.data;
  const follows = created?.type === "table.created" && created.follows;
  return table.picks("last story", follows, () => {
    /** @type {{view?: Api.View}} */
    const last = {};
    if (follows) {
      const asked = hall.match(follows, ownToken(table.view.id)).view();
      // A pilot who joined since cannot read it, and has nothing to carry over.
      asked.then((view) => ((last.view = view), redraw())).catch(() => {});
    }
    return last;
  }).view;
}
