// What the programs that try a store share.

import assert from "node:assert/strict";
import type { Snapshot, Store } from "linkhall-client";

/** Subscribes until the store is closed. Gives the list that each snapshot is added to. */
export function recorded(store: Store): Snapshot[] {
  const seen: Snapshot[] = [];
  store.subscribe((snapshot) => seen.push(snapshot));
  return seen;
}

/** The first snapshot from now on that fits. */
export function until(store: Store, fits: (snapshot: Snapshot) => unknown): Promise<Snapshot> {
  return new Promise((resolve) => {
    const look = (snapshot: Snapshot) => {
      if (!fits(snapshot)) return;
      leave();
      resolve(snapshot);
    };
    const leave = store.subscribe(look);
    look(store.snapshot());
  });
}

/** No view is older than the one before it, and no event is missing or there twice. */
export function assertInOrder(seen: Snapshot[]) {
  const versions = seen.map(({ view }) => view?.version ?? 0);
  assert.deepEqual(
    versions,
    [...versions].sort((a, b) => a - b),
  );
  for (const { events, view, actions } of seen) {
    assert.ok(events.every(({ version }, index) => version === index + 1));
    assert.ok(events.length <= (view?.version ?? 0));
    assert.deepEqual(actions, view?.actions ?? []);
  }
}
