// The way on, when the table waits for someone who is away.

import { listed, t, tn } from "../language.js";
import { html, nothing } from "../page.js";
import { button, dialogOf, notice } from "./frame.js";
import { hourglass } from "./hourglass.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function absence(table) {
  const { view, match } = table;
  const { players, rules, host_claim: claim } = view;
  if (claim) {
    const name = players.find(({ player }) => player === claim.player)?.name ?? "";
    const refuse = () => table.send({ type: "table.refuse_claim" });
    return notice(t("{name} takes over, unless the host answers in time.", { name }), [
      hourglass(table, t("Time to answer"), view.host_patience_seconds ?? 1, claim.ends_at),
      table.can("table.refuse_claim") ? button(t("I am still here"), refuse, "small") : nothing,
    ]);
  }
  if (table.can("table.back")) {
    const back = button(t("I am back"), () => table.send({ type: "table.back" }), "small primary");
    return notice(
      t("While you are away, the host can let the stand-in move for you at once."),
      back,
    );
  }
  const { patience_ends_at: patienceEnds } = view;
  const overdue = patienceEnds !== null && match.localTime(patienceEnds) <= performance.now();
  // Elsewhere a timer moves the game on, or a long wait is normal.
  const stuck = (rules.game === "linko" && !rules.turn_seconds) || overdue;
  const awaited = stuck && !view.paused ? view.waiting_for.map((seat) => players[seat]) : [];
  const away = awaited.filter((player) => player.absent || table.isAway(player));
  // Of a host with no seat, nobody can tell.
  const hosts = players.filter(({ host }) => host);
  const hostless = !view.you.host && hosts.every((host) => table.isAway(host));
  const takeOver = hostless ? claimButton(table, "small primary") : nothing;
  if (away.length && (view.you.host || takeOver !== nothing)) {
    const names = listed(away.map(({ name }) => name));
    return notice(tn("{names} is away.", "{names} are away.", away.length, { names }), [
      takeOver,
      away.map((player) => [
        standInButton(table, player),
        mayKick(table, player)
          ? button(
              t("Remove {name}", { name: player.name }),
              () => kick(table, player),
              "small grave",
            )
          : nothing,
      ]),
      view.you.host && !table.can("table.kick") ? patience(table) : nothing,
    ]);
  }
  if (takeOver !== nothing && view.pause_reason === "host")
    return notice(t("Only a host can resume."), takeOver);
  return hostless && hosts.length && view.status === "lobby"
    ? notice(t("The host is away."), takeOver)
    : nothing;
}

/** How long a host who took over has yet to wait, and for what. @param {Table} table */
function patience(table) {
  const { host_patience_seconds: seconds, patience_ends_at: endsAt, game } = table.view;
  const what =
    game === "linko" && !table.can("table.stand_in")
      ? t("When the sand runs out, you can let the stand-in move, or remove them.")
      : t("When the sand runs out, you can remove them.");
  return html`<p class="sand-for">${hourglass(table, t("Time to answer"), seconds ?? 1, endsAt)}${what}</p>`;
}

/** @param {Table} table @param {string} [look] */
export function claimButton(table, look) {
  const claim = async () =>
    (await table.send({ type: "table.claim_host" })) && dialogOf("menu").close();
  return table.can("table.claim_host") ? button(t("Take over as host"), claim, look) : nothing;
}

/** @param {Table} table @param {Api.PlayerView} someone */
export function standInButton(table, { player, seat, bot }) {
  if (bot || !table.can("table.stand_in") || !table.view.waiting_for.includes(seat)) return nothing;
  const call = () => table.send({ type: "table.stand_in", player });
  return button(t("Let the stand-in move"), call, "small primary");
}

/** Whether the caller took over, and so has fewer rights. @param {Table} table */
export function tookOver({ view, seat }) {
  return seat !== null && view.players[seat].inherited_host;
}

/** @param {Table} table @param {Api.PlayerView} player */
export function mayKick(table, { seat }) {
  const { status, waiting_for } = table.view;
  const protectedSeat = tookOver(table) && status === "playing" && !waiting_for.includes(seat);
  return table.can("table.kick") && !protectedSeat;
}

/** @param {Table} table @param {Api.PlayerView} player */
export function kick(table, { player, name, bot }) {
  const { locked, visibility } = table.view;
  // Where anyone may walk in, there is no keeping someone out.
  const keepOut = !bot && !tookOver(table) && (locked || visibility === "private");
  let question = t("Remove {name} from the match?", { name });
  if (keepOut)
    question = t("Remove {name}, and keep them out? Every lobby of this table is then locked.", {
      name,
    });
  if (keepOut && visibility === "private")
    question += ` ${t("The old invite stops working, also on a television.")}`;
  if (bot || confirm(question))
    table.send({ type: "table.kick", player, ...(keepOut && { keep_out: true }) });
}
