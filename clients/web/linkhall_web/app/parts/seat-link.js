// A player's own seat as a link: for a second device, or for a browser that has cleared its storage.

import { infoOf } from "../catalogue.js";
import { keep, keysOf } from "../keys.js";
import { t } from "../language.js";
import { html, nothing } from "../page.js";
import { button, copyable, dialog, dialogOf, notice } from "./frame.js";
import { linkTo, qrCode } from "./invitation.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
function hasOwnKey({ view, match, seat }) {
  return !match.shared && (seat !== null || view.you.host);
}

function open() {
  dialogOf("menu").close();
  dialogOf("seat-link").showModal();
}

/** @param {Table} table */
export function seatLinkButton(table) {
  return hasOwnKey(table) ? button(t("Copy my seat"), open) : nothing;
}

/** The token is in the page only once it has been asked for. @param {Table} table */
export function seatLinkDialog(table) {
  const link = linkTo(table, "", table.match.token);
  const content = () => html`<div class="stack">
    <p>${t("Open this link on another device, or save it to come back. Show it to nobody: whoever has it plays as you.")}</p>
    ${qrCode(table, link, t("QR code of your seat"))} ${copyable(t("Link to your seat"), link)}
  </div>`;
  const asked = hasOwnKey(table) && dialogOf("seat-link")?.open;
  return dialog("seat-link", t("Copy my seat"), asked ? content() : nothing);
}

/** @param {Table} table */
export function seatReminder(table) {
  const { id, game, result } = table.view;
  const story = infoOf(game)?.tags.includes("story");
  if (!story || result || !hasOwnKey(table) || keysOf(id).reminded) return nothing;
  const done = () => keep(id, { reminded: true });
  const save = () => {
    done();
    open();
  };
  return notice(
    t("Browsers clear their storage. Save the link to your seat, to get back to this story."),
    [button(t("Show the link"), save, "small primary"), button(t("No, thanks"), done, "small")],
  );
}
