// Plays a whole match from stores. Twice it asks for the server to be stopped, and moves meanwhile.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Linkhall } from "linkhall-client";
import { assertInOrder, recorded, until } from "./watching.js";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hall = new Linkhall(process.argv[2], { retrySeconds: 200 });
const match = await hall.createMatch("linko");
const seats = [await match.join("Ada"), await match.join("Bo")];
let view = (await match.start()).match;
const stores = seats.map((seat) => seat.follow());
const seen = stores.map(recorded);

const allAre = (state: string) =>
  Promise.all(stores.map((store) => until(store, ({ connection }) => connection === state)));

for (let move = 1; !view.result; move++) {
  const store = stores[view.to_move[0]];
  await allAre("live");
  const { actions } = await until(store, (now) => now.view!.version >= view.version);
  const stops = move === 5 || move === 10;
  if (stops) {
    console.log("stop");
    await answers.next();
    for (const { error } of await allAre("lost")) assert.ok(error?.retriable);
  }
  const reply = store.send(actions[0]);
  assert.deepEqual(store.snapshot().pending, [actions[0].command]);
  if (stops) console.log("start");
  view = (await reply).match;
}

for (const [seat, store] of stores.entries()) {
  const { events, error } = await until(store, (now) => now.events.length === view.version);
  assert.deepEqual(
    [events, error],
    [(await seats[seat].events({ limit: 1000 })).events, undefined],
  );
  assertInOrder(seen[seat]);
  store.close();
}
console.log(await match.saveAudit("audits/"));
