// How friends get to the table: a link, its QR code, and a code to say aloud.

import { keep, keysOf } from "../keys.js";
import { t } from "../language.js";
import { html, nothing, redraw } from "../page.js";
import { spokenCode } from "../wording.js";
import { tookOver } from "./absence.js";
import { isStory } from "./downloads.js";
import { button, copyable } from "./frame.js";

/** @import { Table } from "../table.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;

/** @type {typeof import("../../vendor/uqr/uqr.js") | undefined} Loaded for the first code. */
let uqr;

/** Only a private match needs its invite token in the link.
 * @param {Table} table @param {string} [mode] @param {string} [seat] A token to carry. */
export function linkTo({ view }, mode = "", seat) {
  const invite = view.visibility === "private" && keysOf(view.id).invite;
  const query = [seat && `seat=${seat}`, invite && `invite=${invite}`].filter(Boolean).join("&");
  return `${location.origin}${location.pathname}#/m/${view.id}${mode}${query && `?${query}`}`;
}

/** With no invite left, it carries the spectator's token. @param {Table} table */
export function televisionLink(table) {
  const { spectator } = keysOf(table.view.id);
  const link = linkTo(table, "/tv");
  return canInvite(table) ? link : spectator && `${link}?watch=${spectator}`;
}

/** Writers take a link for a way to share the finished text. @param {Table} table */
export function whatWatchersSee(table) {
  if (!isStory(table)) return nothing;
  return html`<small class="quiet">
    ${t("Whoever has this link can also read the chat, and every passage that was changed or taken out. To share only the story, download it.")}
  </small>`;
}

/** Whether a link from here lets anyone in: not once the invite has been replaced elsewhere.
 * @param {Table} table */
export function canInvite({ view }) {
  return view.visibility !== "private" || !!keysOf(view.id).invite;
}

/** @param {Table} table @param {string} text @param {string} label */
export function qrCode(table, text, label) {
  const load = async () => {
    uqr = await import("../../vendor/uqr/uqr.js");
    redraw();
  };
  if (!uqr) table.picks("uqr", null, () => load().catch(() => {})); // the link does without it
  return table.picks(label, uqr && text, () => {
    const { data, size } = uqr?.encode(text, { ecc: "M", border: 4 }) ?? { data: [], size: 1 };
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
      <path d=${squares.join("")} />
    </svg>`;
  });
}

/** The host's ways to keep someone out. @param {Table} table */
function keepingOut(table) {
  const { view, match } = table;
  if (!table.can("table.lock") || match.shared) return nothing;
  const lock = () => table.send({ type: "table.lock", locked: !view.locked });
  const replace = () =>
    confirm(t("Replace the invite? The old link stops working, also on a television.")) &&
    match.attempt("invite", async () => {
      const { invite_token, spectator_token } = await match.handle.replaceInvite();
      keep(view.id, { invite: invite_token, spectator: spectator_token });
    });
  return html`<div class="row">
    ${button(view.locked ? t("Unlock the lobby") : t("Lock the lobby"), lock, "small")}
    ${view.visibility === "private" && !tookOver(table) ? button(t("Replace the invite"), replace, "small") : nothing}
  </div>`;
}

/** @param {Table} table @param {boolean} sayLocked */
export function invitation(table, sayLocked) {
  return html`<section class="panel invitation" aria-labelledby="invite-title">
    <h2 id="invite-title">${t("Invite your friends")}</h2>
    ${canInvite(table) ? waysIn(table) : html`<p>${t("This device has no invite that still works.")}</p>`}
    ${keepingOut(table)}
    ${sayLocked ? html`<p class="note">${t("The lobby is locked, so nobody can join.")}</p>` : nothing}
  </section>`;
}

/** @param {Table} table */
function waysIn(table) {
  const link = linkTo(table);
  const address = html`<b>${location.host}</b>`;
  const code = html`<strong class="match-code">${spokenCode(table.view.id)}</strong>`;
  const flag = html`<code>--host 0.0.0.0</code>`;
  return html`<div class="ways">
      ${qrCode(table, link, t("QR code of the invite link"))}
      ${
        table.view.visibility === "private"
          ? html`<p>${t("This match is private. Only the link or its QR code lets people in.")}</p>`
          : html`<p>${t("Scan it, or open {address} and enter {code}", { address, code })}</p>`
      }
    </div>
    ${copyable(t("Invite link"), link)} ${whatWatchersSee(table)}
    ${
      LOOPBACK.test(location.hostname)
        ? html`<p class="note">
          ${t("This address works only on this computer. To let friends on your network in, start the server with {flag} and open it by this computer’s network address.", { flag })}
        </p>`
        : nothing
    }`;
}
