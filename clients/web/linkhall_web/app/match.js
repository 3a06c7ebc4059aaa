// A match that this tab has open: its latest view, its history, and the way to send a command.

import { asProblem, hall } from "./api.js";
import { Follower } from "./follower.js";
import { askPresence, carryOver, dropToken, findRematches } from "./keys.js";
import { keep, keepCopied, keysOf, ownToken } from "./keys.js";
import { t } from "./language.js";
import { redraw } from "./page.js";
import { underWay } from "./taps.js";
import { Presence } from "./presence.js";

/** @import * as Api from "linkhall" */
/** @import { LinkhallError } from "linkhall-client" */

const REFUSAL_MS = 8000; // after that, the next move takes it away

export class Match {
  /** @type {Api.View | undefined} */
  view;
  /** @type {Api.Event[]} Version n is at index n - 1. */
  events = [];
  /** @type {LinkhallError | undefined} Why no updates come. */
  trouble;
  /** Why the last thing that the player tried did not work. */
  refusal = "";
  /** @type {string | undefined} */
  token;
  /** @type {Map<string, {scope: unknown, value: any}>} What is picked but not yet sent. */
  picks = new Map();
  /** @type {(news: Api.Event[]) => void} Gets what happens from now on. */
  onNews = () => {};
  presence = new Presence(this);

  /** @type {Follower | undefined} */
  #follower;
  #underWay = new Set();
  #serverAhead = 0;
  #knownAtFirst = 0;
  #refusedAt = 0;
  #searched = false;
  #closed = false;

  /** @param {string} id @param {boolean} shared Whether the screen must show nobody's cards. */
  constructor(id, shared) {
    this.id = id;
    this.shared = shared;
    this.open();
  }

  /** @param {string} [player] Which of this device's seats to take. */
  open(player = history.state?.player) {
    const keys = keysOf(this.id);
    const seat = keys.seats.find((each) => each.player === player) ?? keys.seats[0];
    history.replaceState({ player: seat?.player }, ""); // a reload keeps this tab in this seat
    const onlooker = keys.host ?? keys.spectator ?? keys.invite;
    this.token = this.shared ? onlooker : (keys.copied ?? seat?.token ?? onlooker);
    this.events = [];
    this.trouble = undefined;
    this.picks.clear();
    this.#knownAtFirst = 0;
    this.#follower?.close();
    this.#follower = new Follower(this.handle, {
      update: (update) => this.#take(update),
      time: (now) => this.#setClock(now),
      presence: (present) => this.presence.take(present),
      mayBeBehind: (signal) => this.#mayBeBehind(signal),
      trouble: (problem) => this.#suffer(problem),
    });
  }

  close() {
    this.#closed = true;
    this.presence.close();
    this.#follower?.close();
  }

  /** For requests with the present token. */
  get handle() {
    return hall.match(this.id, this.token);
  }

  /** Whether the whole history has arrived. */
  get caughtUp() {
    return this.events.length === this.view?.version;
  }

  /** Whether the view is that of the present token. */
  get settled() {
    return this.#knownAtFirst > 0;
  }

  /** A time of the server's on the scale of `performance.now()`, which no wrong clock can bend.
   * @param {string} time */
  localTime(time) {
    return Date.parse(time) - this.#serverAhead;
  }

  /** @param {Api.Command} command @returns {Promise<Api.Update | undefined>} Nothing if refused. */
  send(command) {
    return this.attempt(JSON.stringify(command), () => this.deliver(command));
  }

  /** For a caller that keeps its own key, and so needs to know how a try failed.
   * @param {Api.Command} command @param {string} [idempotencyKey] */
  async deliver(command, idempotencyKey) {
    const { handle } = this;
    const update = await underWay(handle.send(command, { idempotencyKey }));
    if (handle.token === this.token) this.#take(update);
    return update;
  }

  /**
   * Makes a request and shows its refusal. A double tap makes it once.
   * @template T @param {string} what @param {() => Promise<T>} request
   */
  async attempt(what, request) {
    if (this.#underWay.has(what)) return undefined;
    this.#underWay.add(what);
    this.refuse("");
    try {
      return await request();
    } catch (error) {
      this.refuse(asProblem(error).message);
      return undefined;
    } finally {
      this.#underWay.delete(what);
      redraw();
    }
  }

  /** @param {string} why */
  refuse(why) {
    this.refusal = why;
    this.#refusedAt = performance.now();
    redraw();
  }

  /** For what changes with no event. */
  async refresh() {
    const { handle } = this;
    const update = await handle.events({ after: this.events.length }).catch(() => {});
    if (update && handle.token === this.token) this.#take(update);
  }

  /** Asks as an onlooker, since the seat's token would keep its player present.
   * @param {AbortSignal} signal */
  async #mayBeBehind(signal) {
    const { spectator, invite } = keysOf(this.id);
    const isPrivate = this.view?.visibility === "private";
    const token = isPrivate ? (spectator ?? invite) : undefined;
    if (!this.caughtUp || this.trouble || (isPrivate && !token)) return true;
    const from = { after: this.events.length, limit: 1, retrySeconds: 0, signal };
    const page = await hall
      .match(this.id, token)
      .events(from)
      .catch(() => {});
    return page?.events.length !== 0;
  }

  /** This may be the rematch of a match in which this browser has a seat.
   * @param {string} [follows] That match, if it is known. */
  async #findSeat(follows) {
    if (this.#searched || ownToken(this.id)) return;
    this.#searched = true;
    await (follows && ownToken(follows) ? carryOver(follows, this.id) : findRematches());
    if (ownToken(this.id) && !this.#closed) this.open();
  }

  /** What a view and its events mean for the tokens in storage. @param {Api.Update} update */
  #updateKeys({ events, match: { you } }) {
    const { id, token } = this;
    if (!this.settled && token && token === keysOf(id).copied) {
      keepCopied(id, token, you);
      history.replaceState({ player: you.player }, "");
    }
    for (const { data } of events) {
      if (data.type === "table.created" && data.follows) this.#findSeat(data.follows);
    }
    if (events.some(({ data }) => data.type === "table.invite_replaced")) {
      const { invite, spectator } = keysOf(id);
      for (const old of [invite, spectator]) if (old) askPresence(id, old).then(redraw);
    }
  }

  /** A reply and the stream bring the same events, in either order. @param {Api.Update} update */
  #take(update) {
    const { events, match: view } = update;
    this.#updateKeys(update);
    const known = Math.max(this.events.length, (this.#knownAtFirst ||= view.version));
    for (const event of events) {
      if (event.version === this.events.length + 1) this.events.push(event);
    }
    if (view.version >= (this.view?.version ?? 0)) {
      if (view.status !== this.view?.status) {
        const { game, title, status } = view;
        keep(this.id, { seen: { game, title, status, at: Date.now() } });
      }
      if (view.next_match && !this.view?.next_match) carryOver(this.id, view.next_match);
      this.view = view;
      this.#setClock(view.now);
    }
    this.trouble = undefined;
    const news = this.events.slice(known);
    if (news.length && performance.now() - this.#refusedAt > REFUSAL_MS) this.refusal = "";
    this.presence.hear(news);
    this.onNews(news);
    redraw();
  }

  /** @param {string} now */
  #setClock(now) {
    this.#serverAhead = Date.parse(now) - performance.now();
  }

  /** @param {LinkhallError} problem */
  #suffer(problem) {
    if (problem.code === "token_invalid" && this.token) {
      const { seats, copied } = keysOf(this.id);
      const seated = seats.some(({ token }) => token === this.token);
      dropToken(this.id, this.token);
      if (seated) this.refuse(t("Your seat was given up, or moved to another device."));
      if (copied === this.token) this.refuse(t("That link to a seat no longer works."));
      this.open();
    } else {
      this.trouble = problem;
      if (problem.code === "not_found") this.#findSeat();
      redraw();
    }
  }
}
