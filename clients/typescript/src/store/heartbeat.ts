// Keeps a player present while the page is visible and its timers run, and asks for what no event
// brings.

import type { View } from "../../linkhall.js";
import type { Handle } from "../handles.js";
import { allows } from "../views.js";
import type { Sink } from "./feed.js";
import { isVisible, onVisibility } from "./tab.js";

const BEAT_MS = 10_000;

/** It beats until the signal. */
export function heartbeat(handle: Handle, sink: Sink, signal: AbortSignal): void {
  // The feed reports any trouble, so a failure here only waits for the next beat.
  const once = { retrySeconds: 0, signal };
  const ignore = () => {};

  function beat() {
    const { view, events, connection } = sink.snapshot();
    if (!isVisible() || connection !== "live" || !view || view.result) return;
    handle.presence(once).then(sink.presence, ignore);
    if (mayHaveNewRights(view, sink.now()))
      handle.events({ after: events.length, actions: true, ...once }).then(sink.update, ignore);
  }

  const timer = setInterval(beat, BEAT_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  onVisibility(beat, signal);
}

/** A host who took over may act once the table's patience has run out, and no event says so. */
function mayHaveNewRights(view: View, now: number): boolean {
  const end = view.patience_ends_at;
  return end !== null && Date.parse(end) <= now && view.you.host && !allows(view, "table.kick");
}
