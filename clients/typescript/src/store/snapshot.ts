// What a store knows at one moment, and how an update changes that.

import type * as Api from "../../linkhall.js";
import type { LinkhallError } from "../errors.js";

/** It is frozen, with all its parts. A part that did not change stays the same object. */
export interface Snapshot {
  /** The newest view. Undefined until the server first answers. */
  readonly view: Api.View | undefined;
  /** Your legal moves in that view. With `lang`, each has a label. */
  readonly actions: readonly Api.Action[];
  /** The history, with version n at index n - 1. It can be behind the view for a moment. */
  readonly events: readonly Api.Event[];
  /** The commands that were sent and have no answer yet, oldest first. */
  readonly pending: readonly Api.Command[];
  /** The ids of the players who are present. Undefined until the server has said. */
  readonly present: readonly string[] | undefined;
  /** While it is `lost`, the store keeps trying. Once it is `closed`, no update comes. */
  readonly connection: "connecting" | "live" | "lost" | "closed";
  /** Why the connection is lost, or why the server closed it. */
  readonly error: LinkhallError | undefined;
}

export type Changes = { -readonly [Part in keyof Snapshot]?: Snapshot[Part] };

export const EMPTY: Snapshot = /* @__PURE__ */ frozen({
  view: undefined,
  actions: [],
  events: [],
  pending: [],
  present: undefined,
  connection: "connecting",
  error: undefined,
});

/** The same snapshot, unless one of the changes is real. */
export function changed(old: Snapshot, changes: Changes): Snapshot {
  const real = Object.entries(changes).filter(([name, value]) => {
    const before = old[name as keyof Snapshot];
    // The history only grows, and may be too long to compare.
    return name === "events" ? value !== before : !isSame(value, before);
  });
  return real.length ? frozen({ ...old, ...Object.fromEntries(real) }) : old;
}

/** Whether a view is no older than the one shown. At one version, `allowed` can change with time. */
export function isCurrent(view: Api.View, shown: Api.View | undefined): boolean {
  if (view.version === shown?.version) return Date.parse(view.now) >= Date.parse(shown.now);
  return view.version > (shown?.version ?? 0);
}

/** What an update adds. A reply and the stream bring the same events, in either order. */
export function merged(old: Snapshot, { events, match: view }: Api.Update): Changes {
  const changes: Changes = {};
  // Events beyond a gap are dropped here, and the stream brings them again.
  const next = events.findIndex(({ version }) => version === old.events.length + 1);
  const added = next < 0 ? [] : events.slice(next);
  if (added.length) changes.events = [...old.events, ...added];

  if (isCurrent(view, old.view) && !differsOnlyInTime(view, old.view)) {
    changes.view = view;
    changes.actions = view.actions ?? [];
  }

  // The server sees a newcomer only at their next request, and until then they would seem away.
  const newcomers = added.flatMap(({ data, version }) =>
    data.type === "table.joined" && version > (old.view?.version ?? Infinity) ? [data.player] : [],
  );
  if (old.present) changes.present = [...new Set([...old.present, ...newcomers])];
  return changes;
}

function differsOnlyInTime(view: Api.View, shown: Api.View | undefined): boolean {
  return view.version === shown?.version && isSame({ ...view, now: shown.now }, shown);
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** An error is left as it is, since whoever throws it may add to it. */
function frozen<T>(value: T): T {
  if (typeof value !== "object" || Object.isFrozen(value) || value instanceof Error) return value;
  Object.values(value as object).forEach(frozen);
  return Object.freeze(value);
}
