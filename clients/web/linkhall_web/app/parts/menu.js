// The two dialogs of a match: how to play, and everything that is not a move.

import { hall, LinkhallError } from "../api.js";
import { hasOwnTable, infoOf, moduleOf, nameOf } from "../catalogue.js";
import { dropToken, keepSeat, keysOf } from "../keys.js";
import { t } from "../language.js";
import { html, nothing, submitted } from "../page.js";
import { spokenCode } from "../wording.js";
import { claimButton, kick, mayKick, standInButton, tookOver } from "./absence.js";
import { download, isStory, storyDownloads } from "./downloads.js";
import { button, copyable, dialog, dialogOf, iconButton, refusal } from "./frame.js";
import { televisionLink, whatWatchersSee } from "./invitation.js";
import { languageSwitch } from "./languages.js";
import { nameplate } from "./players.js";
import { seatLinkButton, seatLinkDialog } from "./seat-link.js";

/** @import * as Api from "linkhall" */
/** @import { Match } from "../match.js" */
/** @import { Table } from "../table.js" */

/** @param {string} game */
export function howTo(game) {
  const judging = infoOf(game)?.judging;
  const challenges = hasOwnTable(game)
    ? t("Anyone may challenge a word, and then the table votes.")
    : "";
  const steps = moduleOf(game).module?.howTo() ?? [];
  return html`<ol class="how-to">${steps.map((step) => html`<li>${step}</li>`)}</ol>
    ${judging ? html`<p class="note">${judging} ${challenges}</p>` : nothing}`;
}

/** @param {Table} table */
export function tools(table) {
  return html`${iconButton("help", t("How to play"), () => dialogOf("how-to").showModal())}
    ${iconButton("menu", t("Match menu"), () => dialogOf("menu").showModal())}
    ${dialog("how-to", t("How to play {game}", { game: nameOf(table.view.game) }), howTo(table.view.game))}
    ${dialog("menu", t("Match {code}", { code: spokenCode(table.view.id) }), menu(table))}
    ${seatLinkDialog(table)}`;
}

/** @param {Table} table */
function menu(table) {
  const { view, match } = table;
  /** @param {"table.pause" | "table.resume" | "table.abandon" | "table.resign"} type @param {string} label @param {string} [question] */
  const command = (type, label, question) => {
    const press = async () => {
      const sent = type === "table.resign" ? { type, stay: true } : { type };
      if ((!question || confirm(question)) && (await table.send(sent))) dialogOf("menu").close();
    };
    return table.can(type) ? button(label, press, question ? "grave" : "") : nothing;
  };
  const television = televisionLink(table);
  const isRunning = view.state && !view.result;
  return html`<div class="stack">
    ${dialogOf("menu")?.open ? refusal(match.refusal) : nothing} ${languageSwitch()}
    <div class="row">
      ${command("table.pause", t("Pause"))} ${command("table.resume", t("Resume"))}
      ${seatLinkButton(table)} ${claimButton(table)}
      ${
        match.shared
          ? html`<a class="button" href="#/m/${view.id}">${t("Leave the television view")}</a>`
          : html`<a class="button" href="#/m/${view.id}/tv" target="_blank">${t("Television view")}</a>`
      }
      ${isRunning && !isStory(table) ? [download(table, "html", t("Notes so far")), download(table, "markdown", t("Notes so far, as Markdown"))] : nothing}
      ${isRunning ? download(table, "report", t("Report for a judge")) : nothing}
    </div>
    ${isRunning && isStory(table) ? html`<h3>${t("The story so far")}</h3>${storyDownloads(table)}` : nothing}
    ${television ? [copyable(t("Link for a television"), television), whatWatchersSee(table)] : nothing}
    ${view.you.host ? seatsForHost(table) : nothing}
    ${table.seat === null && !match.shared ? seatKeyForm(match) : nothing}
    <div class="row">
      ${command("table.resign", t("Resign"), t("Give up? You can still chat, and you keep your seat for a rematch."))}
      ${table.can("table.leave") && !table.can("table.resign") && !view.result ? button(t("Leave the match"), () => leave(table), "grave") : nothing}
      ${command("table.abandon", t("End the match"), t("End the match for everyone, with no winner?"))}
    </div>
  </div>`;
}

/** @param {Table} table */
async function leave(table) {
  const { view, match } = table;
  if (view.status !== "lobby" && !confirm(t("Leave for good? You cannot take your seat again.")))
    return;
  const { token } = match;
  if (!(await table.send({ type: "table.leave" }))) return;
  if (view.status === "lobby" && token) dropToken(view.id, token);
  location.hash = "#/";
}

/** @param {Table} table */
function seatsForHost(table) {
  const { view, match } = table;
  const made = table.picks("seat key", null, () => ({ name: "", key: "" }));
  const makeKey = (/** @type {Api.PlayerView} */ { player, name }) =>
    confirm(
      t("Make a new key for {name}? Their old device loses the seat, and everyone is told.", {
        name,
      }),
    ) &&
    match.attempt("seat key", async () => {
      const { token } = await match.handle.replaceToken(player);
      Object.assign(made, { name, key: token });
    });
  const others = view.players.filter(
    ({ seat, left, staying }) => seat !== table.seat && (!left || staying),
  );
  return html`<ul class="roster">
      ${others.map(
        (player) => html`<li>
          ${nameplate(table, player)} ${dialogOf("menu")?.open ? standInButton(table, player) : nothing}
          ${view.seat_recovery && !player.bot && !tookOver(table) ? button(t("New seat key"), () => makeKey(player), "small") : nothing}
          ${view.result || !mayKick(table, player) ? nothing : button(t("Remove"), () => kick(table, player), "small grave")}
        </li>`,
      )}
    </ul>
    ${
      made.key
        ? html`${copyable(t("Seat key for {name}", { name: made.name }), made.key)}
          <p class="note">${t("Send it to them alone. They open the match and enter it in this menu.")}</p>`
        : nothing
    }`;
}

/** @param {Match} match */
export function seatKeyForm(match) {
  const enter = (/** @type {FormData} */ fields) =>
    match.attempt("seat key", async () => {
      const token = String(fields.get("key")).trim();
      const { player } = (await hall.match(match.id, token).view()).you;
      if (!player) throw new LinkhallError("forbidden", t("That key is not for a seat."), 403);
      keepSeat(match.id, { player, token });
      dialogOf("menu")?.close();
      match.open(player);
    });
  return html`<p class="note">${t("Is your seat on another device? Choose “Copy my seat” in the match’s menu there.")}</p>
  <form class="inline-form" @submit=${submitted(enter)}>
    <label class="field">
      <span>${t("Lost your seat? Ask the host for a seat key")}</span>
      <input name="key" required pattern="\\s*[\\w\\-]+\\s*" autocomplete="off" autocapitalize="off" />
    </label>
    <button class="button">${t("Take seat")}</button>
  </form>`;
}

/** For people who share one device. @param {Table} table */
export function seatSwitch(table) {
  const { view, match } = table;
  const held = keysOf(view.id).seats.map(({ player }) => player);
  const here = view.players.filter(({ player }) => held.includes(player));
  if (here.length < 2 || match.shared) return nothing;
  return html`<div class="row seat-switch" role="group" aria-label=${t("Playing as")}>
    <span>${t("Playing as")}</span>
    ${here.map(
      ({
        player,
        name,
        seat,
      }) => html`<button type="button" class="chip" aria-pressed=${seat === table.seat}
        @click=${() => match.open(player)}>${name}</button>`,
    )}
  </div>`;
}
