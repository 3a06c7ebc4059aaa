// How friends get to the table: a link, its QR code, and a code to say aloud.

import { encode } from "../../vendor/uqr/uqr.js";
import { keysOf } from "../keys.js";
import { t } from "../language.js";
import { html, nothing } from "../page.js";
import { spokenCode } from "../wording.js";
import { copyable } from "./frame.js";

/** @import { Table } from "../table.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;

/** Only a private match needs its invite token in the link. @param {Table} table @param {string} [mode] */
export function linkTo({ view }, mode = "") {
  const invite = view.visibility === "private" && keysOf(view.id).invite;
  const page = location.origin + location.pathname;
  return `${page}#/m/${view.id}${mode}${invite ? `?invite=${invite}` : ""}`;
}

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("QR code of the invite link")}>
    <path d=${squares.join("")} />
  </svg>`;
}

/** @param {Table} table */
export function invitation(table) {
  const link = linkTo(table);
  const address = html`<b>${location.host}</b>`;
  const code = html`<strong class="match-code">${spokenCode(table.view.id)}</strong>`;
  const flag = html`<code>--host 0.0.0.0</code>`;
  return html`<section class="panel invitation" aria-labelledby="invite-title">
    <h2 id="invite-title">${t("Invite your friends")}</h2>
    <div class="ways">
      ${table.picks("qr", link, () => qrCode(link))}
      ${
        table.view.visibility === "private"
          ? html`<p>${t("This match is private. Only the link or its QR code lets people in.")}</p>`
          : html`<p>${t("Scan it, or open {address} and enter {code}", { address, code })}</p>`
      }
    </div>
    ${copyable(t("Invite link"), link)}
    ${
      LOOPBACK.test(location.hostname)
        ? html`<p class="note">
          ${t("This address works only on this computer. To let friends on your network in, start the server with {flag} and open it by this computer’s network address.", { flag })}
        </p>`
        : nothing
    }
  </section>`;
}
