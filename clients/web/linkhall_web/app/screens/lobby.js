// Before the start: the seats, the invitation and the chat.

import { infoOf, moduleOf } from "../catalogue.js";
import { carryOver, takeSeat } from "../keys.js";
import { t, tn } from "../language.js";
import { act, html, nothing, onDemand, submitted } from "../page.js";
import { kick } from "../parts/absence.js";
import { button, iconButton, refusal } from "../parts/frame.js";
import { invitation } from "../parts/invitation.js";
import { howTo, seatSwitch } from "../parts/menu.js";
import { inTeams, nameField, nameplate } from "../parts/players.js";
import { save } from "../storage.js";
import { withTalk } from "./with-talk.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

const options = onDemand(() => import("./options.js"));

/** @param {Table} table @param {string | null} player */
export function hasGivenEntropy(table, player) {
  return table.events.some(
    ({ data }) =>
      (data.type === "table.entropy_given" ||
        (data.type === "table.joined" && data.gave_entropy)) &&
      data.player === player,
  );
}

/** @param {Table} table */
export function lobby(table) {
  const { view, match } = table;
  const game = infoOf(view.game);
  const counts = (inTeams(view) ? game?.team_player_counts : game?.player_counts) ?? [];
  const enough = counts.find((wanted) => wanted >= view.players.length) ?? view.players.length;
  const missing = enough - view.players.length;
  const room = view.players.length < Math.max(...counts);
  const joining = table.seat === null && !match.shared && room && (!view.locked || view.you.host);
  let status = view.you.host
    ? t("Start when everyone is here.")
    : t("Waiting for the host to start.");
  if (missing)
    status = tn("Waiting for {n} more player.", "Waiting for {n} more players.", missing);
  const outside = table.seat === null && !view.you.host;
  const lockedOut = outside && room && view.locked;
  if (outside && !room) status = t("Every seat is taken. You can watch.");
  if (lockedOut) status = t("The lobby is locked, so nobody can join.");

  const before = html`<div class="stack">
      ${joining ? joinForm(table) : nothing}
      <section class="cloth stack" data-cloth=${view.game} aria-labelledby="seats-title">
        <h2 id="seats-title" tabindex="-1" data-refocus>${t("At the table")}</h2>
        <ol class="roster">
          ${view.players.map((player) => seatRow(table, player))}
          ${Array.from({ length: missing }, () => html`<li class="vacant">${t("Open seat")}</li>`)}
        </ol>
        <p role="status">${status}</p>
        ${joining ? nothing : refusal(match.refusal)}
        ${
          view.you.host
            ? html`<button type="button" class="button primary large" ?disabled=${!table.can("table.start")}
              @click=${act(() => table.send({ type: "table.start" }))}>${t("Start the game")}</button>`
            : nothing
        }
        ${shuffleButton(table)} ${loneBot(table)}
        ${room && !match.shared ? moreSeats(table, game?.bot_levels ?? []) : nothing}
      </section>
      ${seatSwitch(table)}
    </div>`;
  const after = html`<div class="stack">
      ${invitation(table, view.locked && !lockedOut)}
      <section class="panel stack rules" aria-labelledby="rules-title">
        <h2 id="rules-title">${t("How to play")}</h2>
        <ul class="tags">
          ${[...(options()?.unusualOptions(view.rules) ?? []), ...(view.sandbox ? [t("Sandbox: the deal may be fixed")] : [])].map((text) => html`<li>${text}</li>`)}
          ${view.in_group ? html`<li>${t("In a group: its organiser can act for members")}</li>` : nothing}
        </ul>
        ${moduleOf(view.game).module?.lobby?.(table)} ${howTo(view.game)}
      </section>
    </div>`;
  return withTalk(table, { look: "columns lobby", before, after });
}

/** @param {Table} table */
function joinForm({ view, match }) {
  const join = (/** @type {FormData} */ fields) =>
    match.attempt("join", async () => {
      const name = String(fields.get("name")).trim();
      match.open(await takeSeat(view, name));
      save("name", name);
    });
  return html`<form class="panel stack" @submit=${submitted(join)}>
    <h2>${t("Join this match")}</h2>
    <div class="inline-form">${nameField(true)}<button class="button primary">${t("Take a seat")}</button></div>
    ${refusal(match.refusal)}
  </form>`;
}

/** @param {Table} table @param {Api.PlayerView} player */
function seatRow(table, player) {
  const { view, match } = table;
  const { seat, name } = player;
  const moveUp = () => {
    const order = view.players.map((each) => each.player);
    order.splice(seat - 1, 2, order[seat], order[seat - 1]);
    table.send({ type: "table.arrange", order });
  };
  const first = match.events[0]?.data;
  const rematch = first?.type === "table.created" && first.follows && !view.sandbox;
  const expected = rematch && !player.bot && !hasGivenEntropy(table, player.player);
  return html`<li>
    ${nameplate(table, player)} ${expected ? html`<small>${t("not here yet")}</small>` : nothing}
    ${table.can("table.arrange") && seat > 0 ? iconButton("up", t("Move {name} up", { name }), moveUp) : nothing}
    ${table.can("table.kick") && seat !== table.seat ? iconButton("close", t("Remove {name}", { name }), () => kick(table, player)) : nothing}
  </li>`;
}

/** @param {Table} table */
function shuffleButton(table) {
  const { players } = table.view;
  if (!table.can("table.arrange") || players.length < 2 || table.match.shared) return nothing;
  const shuffle = () => {
    const drawn = players.map(({ player }) => ({ player, lot: Math.random() }));
    const order = drawn.sort((a, b) => a.lot - b.lot).map(({ player }) => player);
    // With no word of it, a draw that changes nothing would look like a tap that was lost.
    const same = order.every((player, seat) => player === players[seat].player);
    if (same) table.match.refuse(t("The draw left everyone in their seat."));
    else
      table.match.attempt("shuffle", () => table.match.deliver({ type: "table.arrange", order }));
  };
  return html`<div class="row">${button(inTeams(table.view) ? t("Shuffle the seats and teams") : t("Shuffle the seats"), shuffle, "small")}</div>`;
}

/** A tied vote lets a word stand. @param {Table} table */
function loneBot(table) {
  const { rules, players } = table.view;
  const ties = "shouter_votes" in rules && rules.shouter_votes && players.length === 2;
  if (!ties || players.filter(({ bot }) => bot).length !== 1) return nothing;
  const offer = () => reopen(table, /** @type {Api.Rules} */ ({ ...rules, shouter_votes: false }));
  return html`<p class="quiet">${t("One bot cannot outvote you, so even nonsense will stand. Add a second bot, or give up your vote on your own words.")}</p>
    ${table.can("table.abandon") ? html`<div class="row">${button(t("Let the bot judge my words"), offer, "small")}</div>` : nothing}`;
}

/** A match's rules are fixed, so its players move on to a rematch with others.
 * @param {Table} table @param {Api.Rules} rules */
function reopen({ match }, rules) {
  return match.attempt("reopen", async () => {
    await match.deliver({ type: "table.abandon" });
    const next = await match.handle.rematch(rules);
    carryOver(match.id, next.id);
    location.replace(`#/m/${next.id}`);
  });
}

/** @param {Api.View} view */
function whyNoBots({ rules, you }) {
  if (!you.host || !("deck" in rules) || !("spoken" in rules)) return nothing;
  if (!["en", "it"].includes(rules.deck))
    return html`<p class="quiet">${t("No bots here: they know only the cards of the built-in decks.")}</p>`;
  return rules.spoken
    ? html`<p class="quiet">${t("No bots here: they cannot hear spoken words.")}</p>`
    : nothing;
}

/** @param {Table} table @param {string[]} levels */
function moreSeats(table, levels) {
  const { view, match } = table;
  const seatGuest = (/** @type {FormData} */ fields, /** @type {HTMLFormElement} */ form) =>
    match.attempt("join", async () => {
      const player = await takeSeat(view, String(fields.get("name")).trim());
      form.reset();
      if (table.seat === null) match.open(player);
    });
  /** @param {string} level */
  const addBot = (level) =>
    table.send({ type: "table.add_bot", level: /** @type {Api.TableAddBot["level"]} */ (level) });
  return html`${
    table.can("table.add_bot")
      ? html`<div class="row">${levels.map((level) => button(level === "hard" ? t("Add hard bot") : t("Add easy bot"), () => addBot(level), "small"))}</div>`
      : whyNoBots(view)
  }
    ${
      view.you.host
        ? html`<details>
          <summary>${t("Someone shares this device")}</summary>
          <form class="inline-form" @submit=${submitted(seatGuest)}>
            ${nameField(true, t("Their name"), "")}<button class="button">${t("Seat them")}</button>
          </form>
        </details>`
        : nothing
    }`;
}
