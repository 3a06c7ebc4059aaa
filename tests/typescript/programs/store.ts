// The store, on a real server. Where order matters, a test holds back the replies or the stream.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Linkhall, allows, isGame } from "linkhall-client";
import type { ConnectionOptions, FollowOptions, Handle, Snapshot } from "linkhall-client";
import { assertInOrder, recorded, until } from "./watching.js";

const url = process.argv[2];
const hall = new Linkhall(url);

class Gate {
  passed = Promise.resolve();
  open = () => {};

  shut() {
    this.passed = new Promise((resolve) => (this.open = resolve));
  }
}

/** The same seat, over a network that the test can watch and hold up. */
function wired({ id, token }: Handle, options: ConnectionOptions = {}) {
  const [replies, stream] = [new Gate(), new Gate()];
  const asked: { route: string; signal: AbortSignal }[] = [];
  const slow: typeof fetch = async (address, init) => {
    const route = new URL(`${address}`).pathname.split("/").at(-1)!;
    asked.push({ route, signal: init!.signal! });
    const response = await fetch(address, init);
    if (route === "commands") await replies.passed;
    if (route !== "stream") return response;
    const held = new TransformStream({
      transform: (chunk, next) => stream.passed.then(() => next.enqueue(chunk)),
    });
    return new Response(response.body!.pipeThrough(held), response);
  };
  const handle = new Linkhall(url, { ...options, fetch: slow }).match(id, token);
  return { handle, replies, stream, asked, routes: () => asked.map(({ route }) => route) };
}

async function started(options = {}) {
  const match = await hall.createMatch("linko", { sandbox: { seed: 7 }, ...options });
  const [ada, bo] = [await match.join("Ada"), await match.join("Bo")];
  await match.start();
  return { match, ada, bo };
}

async function live(t: TestContext, handle: Handle, options?: FollowOptions) {
  const store = handle.follow(options);
  t.after(store.close);
  const seen = recorded(store);
  await until(store, ({ view, present }) => view && present);
  return { store, seen };
}

const chat = ({ events }: Snapshot) =>
  events.flatMap(({ data }) => (data.type === "table.chatted" ? [data.text] : []));
const turn = () => new Promise((resolve) => setImmediate(resolve));

test("a whole match is played from snapshots, with no request for the moves", async (t) => {
  const { match, ada, bo } = await started();
  const wire = wired(ada);
  const players = [await live(t, wire.handle), await live(t, bo)];
  for (let view = players[0].store.snapshot().view!; !view.result;) {
    const { store } = players[view.to_move[0]];
    const { actions } = await until(store, (now) => now.view!.version >= view.version);
    view = (await store.send(actions[0])).match;
  }
  const { version } = await match.view();
  for (const { store, seen } of players) {
    await until(store, ({ events }) => events.length === version);
    assertInOrder(seen);
  }
  assert.deepEqual(players[1].store.snapshot().events, (await bo.events({ limit: 1000 })).events);
  assert.ok(!wire.routes().includes("actions"));
});

test("a reply that overtakes the stream is shown at once, and its events wait", async (t) => {
  const { ada, bo } = await started();
  const { handle, stream } = wired(ada);
  const { store, seen } = await live(t, handle);
  stream.shut();
  await store.send("table.chat", { text: "one" });
  assert.deepEqual(chat(store.snapshot()), ["one"]);
  await bo.send("table.chat", { text: "two" });
  const { match: view } = await store.send("table.chat", { text: "three" });
  assert.deepEqual([store.snapshot().view, chat(store.snapshot())], [view, ["one"]]);
  stream.open();
  const last = await until(store, ({ events }) => events.length === view.version);
  assert.deepEqual(chat(last), ["one", "two", "three"]);
  assert.equal(last.view, view);
  assertInOrder(seen);
});

test("a reply that the stream overtakes only ends the wait", async (t) => {
  const { ada, bo } = await started();
  const { handle, replies } = wired(ada);
  const { store, seen } = await live(t, handle);
  replies.shut();
  const reply = store.send("table.chat", { text: "one" });
  assert.deepEqual(store.snapshot().pending, [{ type: "table.chat", text: "one" }]);
  await until(store, (now) => chat(now).length === 1);
  await bo.send("table.chat", { text: "two" });
  const before = await until(store, (now) => chat(now).length === 2);
  assert.equal(before.pending.length, 1);
  replies.open();
  assert.equal((await reply).match.version, before.view!.version - 1);
  const { view, events, pending } = store.snapshot();
  assert.ok(view === before.view && events === before.events);
  assert.deepEqual(pending, []);
  assertInOrder(seen);
});

test("a move is never shown as neither pending nor made", async (t) => {
  const { ada } = await started();
  const { store, seen } = await live(t, ada);
  const { view, actions } = store.snapshot();
  seen.length = 0;
  await store.send(actions[0]);
  assert.ok(seen.length >= 2);
  assert.ok(seen.every((now) => now.pending.length || now.view!.version > view!.version));
});

test("a second tap shares the first one's answer, and a later one counts", async (t) => {
  const { ada } = await started();
  const { store } = await live(t, ada);
  const say = (idempotencyKey?: string) => store.send("table.chat", { text: "ha", idempotencyKey });
  const taps = [say(), say()];
  assert.equal(store.snapshot().pending.length, 1);
  assert.equal(await taps[0], await taps[1]);
  assert.deepEqual(chat(store.snapshot()), ["ha"]);
  await Promise.all([say(), say("a key of its own, so another command")]);
  const { version } = await ada.view();
  const last = await until(store, ({ events }) => events.length === version);
  assert.deepEqual(chat(last), ["ha", "ha", "ha"]);
});

test("a refusal is thrown, and changes nothing but what is pending", async (t) => {
  const { bo } = await started();
  const { store } = await live(t, bo);
  const before = store.snapshot();
  const cards: "6"[] = ["6"];
  await assert.rejects(store.send("linko.play", { cards }), { code: "not_your_turn" });
  const unfilled = { command: { type: "table.chat" as const, text: "…" }, fill: ["text"] };
  await assert.rejects(store.send(unfilled), TypeError);
  const signal = AbortSignal.abort();
  await assert.rejects(store.send("table.resign", { signal }), { name: "AbortError" });
  const { view, pending, connection, error } = store.snapshot();
  assert.equal(view, before.view);
  assert.deepEqual([pending, connection, error], [[], "live", undefined]);
  assert.ok(!Object.isFrozen(cards));
});

test("a snapshot is frozen, and is replaced only by a change", async (t) => {
  const { ada } = await started();
  const { store, seen } = await live(t, ada);
  const { snapshot, send } = store;
  const key = { text: "Hi", idempotencyKey: "the same key for both tries" };
  await send("table.chat", key);
  const before = snapshot();
  assert.equal(snapshot(), before);
  const { view } = before;
  assert.ok(isGame(view, "linko") && !isGame(view, "rise", "links-cross"));
  assert.ok(allows(view, "linko.play") && !allows(view, "table.start"));
  assert.throws(() => view.state!.hand!.pop(), TypeError);
  assert.throws(() => (before.events[0].version = 2), TypeError);
  await send("table.chat", key);
  assert.ok(snapshot().view === view && snapshot().events === before.events);
  for (const [index, later] of seen.slice(1).entries()) assert.notDeepEqual(later, seen[index]);
});

test("it connects only for a listener, and once for one who leaves and returns", async () => {
  const { ada, bo } = await started();
  const { handle, asked, routes } = wired(ada);
  const { subscribe, snapshot } = handle.follow();
  assert.equal(snapshot(), snapshot());
  await turn();
  assert.deepEqual([routes(), snapshot().connection], [[], "connecting"]);

  const store = handle.follow();
  const listener = () => {};
  store.subscribe(listener)();
  let leave = store.subscribe(listener);
  await until(store, ({ view }) => view);
  leave();
  leave = store.subscribe(listener);
  await turn();
  assert.deepEqual([routes(), asked[0].signal.aborted], [["stream"], false]);
  leave();
  await turn();
  assert.deepEqual([asked[0].signal.aborted, store.snapshot().connection], [true, "connecting"]);

  await bo.send("table.chat", { text: "Meanwhile" });
  assertInOrder([await until(store, (now) => chat(now).length)]);
  subscribe(listener)();
  await turn();
  assert.deepEqual(routes(), ["stream", "stream"]);
});

test("closing ends the stream and the subscriptions, and a signal does so for good", async (t) => {
  const { ada } = await started();
  const control = new AbortController();
  const { handle, asked } = wired(ada, { signal: control.signal });
  const { store, seen } = await live(t, handle);
  store.close();
  assert.deepEqual([seen.at(-1)!.connection, asked[0].signal.aborted], ["closed", true]);
  const heard = seen.length;
  recorded(store);
  await until(store, ({ connection }) => connection === "live");
  assert.equal(seen.length, heard);
  control.abort();
  recorded(store);
  await turn();
  assert.equal(store.snapshot().connection, "closed");
  assert.ok(asked.every(({ signal }) => signal.aborted));
});

test("a token that is revoked closes the store, with the reason", async (t) => {
  const { match, ada } = await started();
  const { store } = await live(t, ada);
  await match.replaceToken(ada.player);
  const { error, view } = await until(store, ({ connection }) => connection === "closed");
  assert.deepEqual([error?.code, view?.you.player], ["token_invalid", ada.player]);
  const missing = await until(hall.match("0000000000").follow(), ({ error }) => error);
  assert.deepEqual([missing.connection, missing.error?.code], ["closed", "not_found"]);
});

test("it goes on past the end, and the same token follows the rematch", async (t) => {
  const { match, ada, bo } = await started();
  const { store } = await live(t, ada);
  await bo.send("table.resign");
  await until(store, ({ view }) => view!.result);
  await match.rematch();
  const { view } = await until(store, ({ view }) => view!.next_match);
  const next = (await live(t, hall.match(view!.next_match!, ada.token))).store.snapshot();
  assert.deepEqual([next.view!.status, next.view!.you.player], ["lobby", ada.player]);
  assertInOrder([next]);
});

test("a group's key follows and plays for a member", async (t) => {
  const group = await hall.createGroup("Club");
  const [game] = (await hall.games()).filter(({ id }) => id === "linko");
  const match = await group.createMatch(game.id, { sandbox: { seed: 7 } });
  for (const name of ["Ada", "Bo"]) await match.join(name, { member: name });
  await match.start();
  const { store } = await live(t, group.match(match.id, "Ada"));
  const { events } = await store.send(store.snapshot().actions[0]);
  assert.deepEqual([events[0].via_group, store.snapshot().view!.you.seat], [true, 0]);
});

test("labels, events and refusals are in the hall's language", async (t) => {
  const { ada } = await started();
  const { store } = await live(t, wired(ada, { lang: "it" }).handle);
  assert.match(store.snapshot().actions[0].text!, /^Gioca /);
  const [move] = store.snapshot().actions;
  await store.send(move);
  assert.ok(store.snapshot().events.some(({ text }) => text?.startsWith("Ada cala ")));
  const english = await ada.send(move).catch(({ detail }) => detail);
  await assert.rejects(store.send(move), ({ detail }) => detail && detail !== english);
});

test("it counts down by the match's time", async (t) => {
  let elapsed = performance.now();
  t.mock.method(performance, "now", () => elapsed);
  const { match, ada } = await started({ turn_seconds: 600, sandbox: { manual_clock: true } });
  const { store } = await live(t, ada);
  const { match: view } = await match.send("table.advance_clock", { seconds: 100 });
  await until(store, (now) => now.view!.version === view.version);
  assert.ok(isGame(view, "linko"));
  const left = () => Math.round(store.secondsUntil(view.state!.ends_at!));
  assert.deepEqual([Math.round(store.now()), left()], [Date.parse(view.now), 500]);
  elapsed += 20_000;
  assert.equal(left(), 480);
  elapsed += 900_000;
  assert.equal(left(), 0);
});

test("it keeps its player present, and a newcomer is present at once", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const match = await hall.createMatch("linko");
  const ada = await match.join("Ada");
  const { handle, routes } = wired(ada);
  const { store } = await live(t, handle);
  const bo = await match.join("Bo");
  const { present } = await until(store, ({ view }) => view!.players.length === 2);
  assert.ok(present!.includes(bo.player));
  t.mock.timers.tick(20_000);
  store.close();
  t.mock.timers.tick(20_000);
  assert.deepEqual(routes(), ["stream", "presence", "presence"]);
});
