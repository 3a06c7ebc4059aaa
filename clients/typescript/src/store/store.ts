// A match that stays up to date by itself, for a front end to draw from.

import type * as Api from "../../linkhall.js";
import { type Send, type SendOptions, commandOf } from "../bodies.js";
import type { Handle } from "../handles.js";
import { signalApart } from "../signals.js";
import { type Sink, feed } from "./feed.js";
import { heartbeat } from "./heartbeat.js";
import { type Changes, EMPTY, type Snapshot, changed, isCurrent, merged } from "./snapshot.js";

export interface FollowOptions {
  /** Closes the store for good. */
  signal?: AbortSignal;
  /**
   * With it, a hidden tab follows a private match without keeping its player present. An invite
   * token does too. By default it is the handle's own `spectator_token`.
   */
  spectatorToken?: string | (() => string | undefined);
}

/** It follows the match only while it has a listener. Its functions need no `this`. */
export interface Store {
  /** The same object until something changes. */
  readonly snapshot: () => Snapshot;
  /** The listener gets each new snapshot. Gives the function that ends the subscription. */
  readonly subscribe: (listener: (snapshot: Snapshot) => void) => () => void;
  /** As a handle's. The very same command, while it is pending, is not sent a second time. */
  readonly send: Send;
  /** The match's time in milliseconds, whatever the device's clock says. */
  readonly now: () => number;
  /** The seconds that are left until a time such as `ends_at`, and 0 after it. */
  readonly secondsUntil: (time: string) => number;
  /** Ends every subscription. Commands that are on their way still arrive. */
  readonly close: () => void;
}

export function follow(handle: Handle, { signal, spectatorToken }: FollowOptions): Store {
  const subscriptions = new Set<{ listener: (snapshot: Snapshot) => void }>();
  const underWay = new Map<string, { command: Api.Command; reply: Promise<Api.Update> }>();
  let current = signal?.aborted ? changed(EMPTY, { connection: "closed" }) : EMPTY;
  let running: AbortController | undefined;
  // Against `performance.now()`, which no change of the device's clock can bend.
  let serverAhead = Date.now() - performance.now();

  const snapshot = () => current;
  const now = () => performance.now() + serverAhead;
  const secondsUntil = (time: string) => Math.max(0, (Date.parse(time) - now()) / 1000);
  const pending = () => [...underWay.values()].map(({ command }) => command);

  function setClock(time: string) {
    serverAhead = Date.parse(time) - performance.now();
  }

  function change(changes: Changes) {
    const before = current;
    current = changed(before, changes);
    if (current === before) return;
    for (const subscription of [...subscriptions]) {
      try {
        if (subscriptions.has(subscription)) subscription.listener(current);
      } catch (error) {
        // Thrown apart, so that it is neither taken for a lost connection nor for a refusal.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  function take(update: Api.Update, more: Changes) {
    if (isCurrent(update.match, current.view)) setClock(update.match.now);
    change({ ...merged(current, update), ...more });
  }

  const sink: Sink = {
    snapshot,
    now,
    spectatorToken: typeof spectatorToken === "function" ? spectatorToken : () => spectatorToken,
    update: (update) => take(update, { connection: "live", error: undefined }),
    time: setClock,
    presence: (present) => change({ present }),
    lost: (error) => change({ connection: "lost", error }),
    refused(error) {
      stop();
      change({ connection: "closed", error });
    },
  };

  function start() {
    if (running || !subscriptions.size) return;
    if (signal?.aborted) return close();
    const { signal: stopped } = (running = new AbortController());
    signal?.addEventListener("abort", close, { signal: stopped });
    heartbeat(handle, sink, stopped);
    feed(handle, sink, stopped);
    change({ connection: "connecting", error: undefined });
  }

  function stop() {
    running?.abort();
    running = undefined;
  }

  function rest() {
    if (!running || subscriptions.size) return;
    stop();
    change({ connection: "connecting", error: undefined });
  }

  function subscribe(listener: (snapshot: Snapshot) => void) {
    const subscription = { listener };
    subscriptions.add(subscription);
    // Both wait a moment, so that a listener who leaves and returns at once keeps the connection.
    queueMicrotask(start);
    return () => {
      subscriptions.delete(subscription);
      queueMicrotask(rest);
    };
  }

  function close() {
    stop();
    change({ connection: "closed", error: undefined });
    subscriptions.clear();
  }

  async function send(given: string | { type: string } | Api.Action, options?: SendOptions) {
    const [signal, { idempotencyKey, withActions: _, ...fields }] = signalApart(options);
    // A copy, since the snapshot freezes it.
    const command: Api.Command = JSON.parse(JSON.stringify(commandOf(given, fields)));
    const key = JSON.stringify([command, idempotencyKey]);
    const earlier = underWay.get(key);
    if (earlier) return earlier.reply;

    const reply = handle.send(command, { idempotencyKey, signal, withActions: true }).then(
      (update) => {
        underWay.delete(key);
        take(update, { pending: pending() });
        return update;
      },
      (error) => {
        underWay.delete(key);
        change({ pending: pending() });
        throw error;
      },
    );
    underWay.set(key, { command, reply });
    change({ pending: pending() });
    return reply;
  }

  return { snapshot, subscribe, send, now, secondsUntil, close };
}
