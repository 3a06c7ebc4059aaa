// What a game's module draws from: one view of a match, live or from its replay.

import { moduleOf } from "./catalogue.js";
import { keysOf } from "./keys.js";
import { listed, t } from "./language.js";
import { redraw } from "./page.js";
import { load, save } from "./storage.js";

/** @import * as Api from "linkhall" */
/** @import { Match } from "./match.js" */

export class Table {
  /** @param {Match} match @param {Api.View} view @param {boolean} [past] */
  constructor(match, view, past = false) {
    this.match = match;
    this.view = view;
    this.past = past;
    this.seat = view.you.seat;
  }

  /** The history up to this view. */
  get events() {
    return this.match.events.slice(0, this.view.version);
  }

  /** The newest events that have a sentence, oldest first. @param {number} most */
  latest(most) {
    const { events } = this.match;
    const game = moduleOf(this.view.game).module;
    const told = [];
    for (let i = Math.min(this.view.version, events.length); i-- > 0 && told.length < most;) {
      const text = events[i].text || game?.tell?.(events, i);
      if (text) told.unshift({ ...events[i], text });
    }
    return told;
  }

  /** Whether you have a seat, and have not left it. */
  get plays() {
    return this.seat !== null && this.view.players[this.seat]?.left === false;
  }

  get awaitsYou() {
    return !this.past && this.seat !== null && this.view.to_move.includes(this.seat);
  }

  /** @param {Api.PlayerView} someone */
  isAway({ player, bot, left }) {
    const { id, result, you } = this.view;
    if (this.past || bot || left || result || player === you.player) return false;
    const onThisDevice = this.match.shared ? [] : keysOf(id).seats;
    if (onThisDevice.some((seat) => seat.player === player)) return false;
    return this.match.snapshot.present?.includes(player) === false;
  }

  /** @param {Api.Command["type"]} type */
  can(type) {
    return !this.past && this.view.allowed.includes(type);
  }

  /** @param {Api.Command} command */
  send(command) {
    return this.match.send(command);
  }

  /** @param {number | null} seat */
  name = (seat) =>
    seat === null ? t("The table") : (this.view.players[seat]?.name ?? t("Someone"));

  /** @param {number[]} seats */
  names(seats) {
    return listed(seats.map(this.name));
  }

  /**
   * What the player has picked so far. It starts afresh whenever `scope`, such as the round, changes.
   * @template T @param {string} key @param {unknown} scope
   * @param {(before: any) => T} fresh @returns {T}
   */
  picks(key, scope, fresh) {
    const held = this.match.picks.get(key);
    if (held && held.scope === scope) return held.value;
    const value = fresh(held?.value);
    this.match.picks.set(key, { scope, value });
    return value;
  }

  /**
   * Picks that outlive a reload, and so must be plain JSON. Every pick redraws, which saves it.
   * @template T @param {string} key @param {string | number | undefined} scope
   * @param {(before: any) => T} fresh @returns {T}
   */
  savedPicks(key, scope, fresh) {
    if (!this.plays || this.past) return this.picks(key, scope, fresh);
    const draft = this.draft(`picks:${key}`);
    const saved = draft.read();
    if (saved && !this.match.picks.has(key)) this.match.picks.set(key, JSON.parse(saved));
    const value = this.picks(key, scope, fresh);
    const now = JSON.stringify({ scope, value });
    if (now !== saved) draft.write(now);
    return value;
  }

  /** Text that outlives a reload. @param {string} key */
  draft(key) {
    const place = `draft:${this.view.id}:${this.view.you.player}:${key}`;
    const draft = {
      read: () => load(place, ""),
      write: (/** @type {string} */ text) => save(place, text || null),
      /**
       * Erases it only when the server has it, and keeps whatever was typed meanwhile.
       * @param {(text: string) => Api.Command} command
       */
      send: async (command) => {
        const text = draft.read();
        if (!text.trim() || !(await this.send(command(text)))) return false;
        if (draft.read().startsWith(text)) draft.write(draft.read().slice(text.length).trimStart());
        redraw();
        return true;
      },
    };
    return draft;
  }
}
