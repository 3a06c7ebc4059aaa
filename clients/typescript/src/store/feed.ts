// Keeps a match's updates coming: by a stream where the tab may have one, and else by polling.

import type * as Api from "../../linkhall.js";
import { LinkhallError } from "../errors.js";
import type { Handle } from "../handles.js";
import { sleep } from "../signals.js";
import type { Snapshot } from "./snapshot.js";
import { StreamShare, isVisible, onOffline } from "./tab.js";

const PAUSE_MS = { visible: 1000, hidden: 4000 };

/** The store, as those who fill it see it. */
export interface Sink {
  snapshot(): Snapshot;
  now(): number;
  spectatorToken(): string | undefined;
  update(update: Api.Update): void;
  time(now: string): void;
  presence(present: string[]): void;
  lost(error: LinkhallError): void;
  /** Nothing more comes. */
  refused(error: LinkhallError): void;
}

/** It runs until the signal, or until the server refuses it. */
export async function feed(handle: Handle, sink: Sink, stop: AbortSignal): Promise<void> {
  let round = new AbortController();
  const interrupt = () => round.abort();
  const share = new StreamShare(handle.hall.url, interrupt, stop);
  stop.addEventListener("abort", interrupt);
  // A stream would notice only after a long silence.
  onOffline(interrupt, stop);

  while (!stop.aborted) {
    const { signal } = (round = new AbortController());
    try {
      if (share.granted) await stream(handle, sink, signal);
      else if (isVisible() || (await mayBeBehind(handle, sink, signal)))
        await poll(handle, sink, signal);
    } catch (failure) {
      if (signal.aborted) continue;
      const error = LinkhallError.from(failure);
      if (!error.retriable && error.status !== 500) return sink.refused(error);
      sink.lost(error);
    }
    await sleep(PAUSE_MS[isVisible() ? "visible" : "hidden"], signal);
  }
}

async function stream(handle: Handle, sink: Sink, signal: AbortSignal): Promise<void> {
  const updates = handle.updates({
    after: sink.snapshot().events.length,
    actions: true,
    pastEnd: true,
    retrySeconds: Infinity,
    onRetry: sink.lost,
    onPing: sink.time,
    onPresence: sink.presence,
    signal,
  });
  for await (const update of updates) {
    signal.throwIfAborted();
    sink.update(update);
  }
}

async function poll(handle: Handle, sink: Sink, signal: AbortSignal): Promise<void> {
  do {
    const after = sink.snapshot().events.length;
    const page = await handle.events({
      after,
      limit: 1000,
      actions: true,
      retrySeconds: 0,
      signal,
    });
    signal.throwIfAborted();
    sink.update(page);
  } while (!isCaughtUp(sink.snapshot()));
}

/** A hidden tab asks as a spectator first, since its own token would keep its player present. */
async function mayBeBehind(handle: Handle, sink: Sink, signal: AbortSignal): Promise<boolean> {
  const known = sink.snapshot();
  if (!isCaughtUp(known) || known.connection !== "live") return true;
  const isPrivate = known.view?.visibility === "private";
  const token = isPrivate ? sink.spectatorToken() : undefined;
  if (isPrivate && !token) return true;
  const page = await handle.hall
    .match(handle.id, token)
    .events({ after: known.events.length, limit: 1, retrySeconds: 0, signal })
    .catch(() => undefined);
  return page?.events.length !== 0;
}

function isCaughtUp({ events, view }: Snapshot): boolean {
  return events.length === view?.version;
}
