// A match that this tab has open: the client's store, with whichever of this browser's tokens fits.

import { asProblem, hall } from "./api.js";
import { askPresence, carryOver, dropToken, renewSpectatorToken } from "./keys.js";
import { keep, keepCopied, keysOf, ownToken } from "./keys.js";
import { t } from "./language.js";
import { redraw } from "./page.js";
import { findRematches } from "./rematches.js";
import { underWay } from "./taps.js";
import { refuseClaim, vouch } from "./vouching.js";
import { titleOf } from "./wording.js";

/** @import * as Api from "linkhall" */
/** @import { LinkhallError, Snapshot, Store } from "linkhall-client" */

const REFUSAL_MS = 8000; // after that, the next move takes it away

export class Match {
  /** @type {Api.View | undefined} It outlasts a change of token, until the new one has its own. */
  view;
  /** Why the last thing that the player tried did not work. */
  refusal = "";
  /** @type {string | undefined} */
  token;
  /** @type {Map<string, {scope: unknown, value: any}>} What is picked but not yet sent. */
  picks = new Map();
  /** @type {(news: Api.Event[]) => void} Gets what happens from now on. */
  onNews = () => {};
  /** Whether a token of this browser's has stopped working here. */
  lostToken = false;
  /** @type {import("./rematches.js").RematchWatch | undefined} */
  rematch;

  /** @type {Store} */
  #store;
  #stopVouching = vouch(this);
  #underWay = new Set();
  /** The version up to which events are no news. */
  #heard = 0;
  #refusedAt = 0;
  /** @type {string | undefined} The player whose token has ended, until the history says why. */
  #unseated;
  #searched = false;
  #closed = false;

  /** @param {string} id @param {boolean} shared Whether the screen must show nobody's cards. */
  constructor(id, shared) {
    this.id = id;
    this.shared = shared;
    this.#store = this.#follow();
  }

  /** @param {string} [player] Which of this device's seats to take. */
  open(player) {
    this.#store.close();
    this.#store = this.#follow(player);
  }

  /** @param {string} [player] */
  #follow(player = history.state?.player) {
    const keys = keysOf(this.id);
    const seat = keys.seats.find((each) => each.player === player) ?? keys.seats[0];
    history.replaceState({ player: seat?.player }, ""); // a reload keeps this tab in this seat
    const onlooker = keys.host ?? keys.spectator ?? keys.invite;
    this.token = this.shared ? onlooker : (keys.copied ?? seat?.token ?? onlooker);
    this.picks.clear();
    const spectatorToken = () => keysOf(this.id).spectator ?? keysOf(this.id).invite;
    const store = this.handle.follow({ spectatorToken });
    let before = store.snapshot();
    store.subscribe((now) => {
      const last = before;
      before = now;
      this.#take(now, last);
    });
    return store;
  }

  close() {
    this.#closed = true;
    this.#stopVouching();
    this.rematch?.close();
    this.#store.close();
  }

  get snapshot() {
    return this.#store.snapshot();
  }

  /** Version n is at index n - 1. */
  get events() {
    return this.snapshot.events;
  }

  /** Why no updates come. */
  get trouble() {
    const { error } = this.snapshot;
    return error && asProblem(error);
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
    return this.snapshot.view !== undefined;
  }

  /** A time of the server's on the scale of `performance.now()`, which no wrong clock can bend.
   * @param {string} time */
  localTime(time) {
    return performance.now() + Date.parse(time) - this.#store.now();
  }

  /** @param {Api.Command} command @returns {Promise<Api.Update | undefined>} Nothing if refused. */
  send(command) {
    return this.attempt(JSON.stringify(command), () => this.deliver(command));
  }

  /** For a caller that keeps its own key, and so needs to know how a try failed.
   * @param {Api.Command} command @param {string} [idempotencyKey] */
  deliver(command, idempotencyKey) {
    return underWay(this.#store.send(command, { idempotencyKey }));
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

  /** This may be the rematch of a match in which this browser has a seat.
   * @param {string} [follows] That match, if it is known. */
  async #findSeat(follows) {
    if (this.#searched || ownToken(this.id)) return;
    this.#searched = true;
    await (follows && ownToken(follows) ? carryOver(follows, this.id) : findRematches());
    if (ownToken(this.id) && !this.#closed) this.open();
  }

  /** @param {Snapshot} now @param {Snapshot} before */
  #take(now, before) {
    const { view, events, error } = now;
    const { error: known } = before;
    if (view && (view !== before.view || events !== before.events)) {
      if (!before.view) this.#arrive(view);
      this.#updateKeys(view, events.slice(before.events.length));
      this.view = view;
      const news = events.slice(this.#heard);
      this.#heard += news.length;
      if (news.length && performance.now() - this.#refusedAt > REFUSAL_MS) this.refusal = "";
      this.#explainLostSeat();
      refuseClaim(this);
      this.onNews(news);
    }
    if (error && error !== known) this.#suffer(error);
    redraw();
  }

  /** @param {Api.View} view The first that the present token gets. */
  #arrive({ version, you }) {
    const { id, token } = this;
    this.#heard = version;
    if (token && token === keysOf(id).copied) {
      keepCopied(id, token, you);
      history.replaceState({ player: you.player }, "");
    }
  }

  /** What a view and its events mean for storage. @param {Api.View} view @param {Api.Event[]} events */
  #updateKeys(view, events) {
    const { game, status, next_match } = view;
    const title = titleOf(view);
    const { id } = this;
    if (status !== this.view?.status || title !== titleOf(this.view))
      keep(id, { seen: { game, title, status, at: Date.now() } });
    if (next_match && !this.view?.next_match) carryOver(id, next_match);
    for (const { data } of events) {
      if (data.type === "table.created" && data.follows) this.#findSeat(data.follows);
    }
    if (events.some(({ data }) => data.type === "table.invite_replaced")) {
      const { invite, spectator } = keysOf(id);
      for (const old of [invite, spectator]) if (old) askPresence(id, old).then(redraw);
      renewSpectatorToken(id).then(redraw);
    }
  }

  #explainLostSeat() {
    if (!this.#unseated || !this.caughtUp) return;
    const left = this.events
      .map(({ data }) => data)
      .find((data) => data.type === "table.left" && data.player === this.#unseated);
    if (left?.type !== "table.left") this.refuse(t("Your seat was moved to another device."));
    else
      this.refuse(
        left.kicked ? t("The host removed you from this match.") : t("You left this match."),
      );
    this.#unseated = undefined;
  }

  /** @param {LinkhallError} problem */
  #suffer(problem) {
    if (problem.code === "token_invalid" && this.token) {
      const { seats, copied } = keysOf(this.id);
      this.#unseated = seats.find(({ token }) => token === this.token)?.player;
      this.lostToken = true;
      dropToken(this.id, this.token);
      if (this.#unseated)
        this.refuse(
          t(
            "This device has lost its seat. The host may have removed you, or moved the seat to another device.",
          ),
        );
      if (copied === this.token) this.refuse(t("That link to a seat no longer works."));
      this.open();
    } else if (problem.code === "not_found") this.#findSeat();
  }
}
