// Each method of the handles, on a real server.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Linkhall, LinkhallError, randomText, unlisted } from "linkhall-client";

const url = process.argv[2];
const hall = new Linkhall(`${url}/`);

async function all<T>(items: AsyncIterable<T>) {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

async function started(options = {}) {
  const match = await hall.createMatch("linko", options);
  const [ada, bo] = [await match.join("Ada"), await match.join("Bo")];
  await match.start();
  return { match, ada, bo };
}

test("a group acts for its members", async () => {
  const group = await hall.createGroup("Club");
  const match = await group.createMatch("linko", { metadata: { room: "1" } });
  for (const name of ["Ada", "Ada", "Bo"]) {
    await match.join(name, { member: name, idempotencyKey: name });
  }
  await match.start();
  await group.replaceKeys();
  const { match: view } = await group.match(match.id, "Bo").send("table.resign");
  const [listed] = await all(group.matches({ member: "Ada" }));
  assert.deepEqual([listed.version, listed.metadata], [view.version, { room: "1" }]);
  const updates = group.updates();
  assert.deepEqual((await updates.next()).value, await group.changes());
  await updates.return();
  assert.deepEqual(await group.standings({ game: "rise" }), []);

  assert.deepEqual([await group.listing(match.id), listed.places], [listed, [1, 2]]);
  assert.deepEqual(await all(group.matches({ metadata: "room:1" })), [listed]);
  const season = { since: listed.opened_at ?? undefined };
  assert.equal((await group.standings(season))[0].member, "Ada");
  assert.deepEqual(await group.setCounts(match.id, false), { ...listed, counts: false });
  assert.deepEqual(await group.standings(season), []);
  const casual = await group.createMatch("linko", { counts: false });
  assert.equal((await group.listing(casual.id)).counts, false);
});

test("options go to the game or to the match", async () => {
  const byName = await hall.createMatch("linko", { series: true, title: "Friday" });
  const byRules = await hall.createMatch({ game: "linko", series: true }, { title: "Friday" });
  for (const match of [byName, byRules]) {
    const { title, rules, commitment } = await match.view();
    assert.ok(rules.game === "linko" && rules.series);
    assert.deepEqual([title, commitment], ["Friday", match.commitment]);
  }
});

test("only a player who joins as a host is one, also in a private match", async () => {
  const match = await hall.createMatch("linko", { visibility: "private" });
  const [ada, bo] = [await match.join("Ada", { host: true }), await match.join("Bo")];
  await assert.rejects(bo.start(), { code: "forbidden", status: 403 });
  await assert.rejects(hall.match(match.id).view(), { code: "not_found" });
  assert.equal((await ada.start()).match.status, "playing");
  assert.equal((await hall.match(match.id, bo.watch_token).view()).you.player, bo.player);
  assert.equal((await bo.view({ at: 1 })).status, "lobby");
});

test("a language reaches events and refusals", async () => {
  const italian = new Linkhall(url, { lang: "it" });
  assert.deepEqual((await italian.server()).languages, ["en", "it"]);
  const match = await italian.createMatch("linko");
  assert.equal((await all(match.history()))[0].text, "Si apre il tavolo.");
  const params = { game: "Linko", counts: "2, 3, 4 o 5", count: 0 };
  await assert.rejects(match.start(), { reason: "player_count", params, detail: /si gioca/ });
});

test("a request whose reply is lost counts once", async () => {
  const replayed: (string | null)[] = [];
  let posts = 0;
  const lossy = new Linkhall(url, {
    async fetch(address, init) {
      const response = await fetch(address, init);
      if (init?.method !== "POST") return response;
      if (++posts % 2) throw new TypeError("lost");
      replayed.push(response.headers.get("Idempotent-Replayed"));
      return response;
    },
  });
  const ada = await (await lossy.createMatch("linko")).join("Ada");
  await ada.send("table.chat", { text: "Once" });
  assert.deepEqual(replayed, ["true", "true", "true"]);
  const history = await all(ada.history());
  assert.equal(history.filter(({ data }) => data.type === "table.chatted").length, 1);
});

test("a program that keeps its keys can repeat itself, and no audit shows a key", async () => {
  const keys = [randomText(), randomText(), randomText()];
  async function program() {
    const match = await hall.createMatch("linko", { idempotencyKey: keys[0] });
    const ada = await match.join("Ada", { idempotencyKey: keys[1] });
    const { events } = await ada.send("table.chat", { text: "Hi", idempotencyKey: keys[2] });
    return { match, results: [match.host_token, ada.token, events] };
  }
  const [first, second] = [await program(), await program()];
  assert.deepEqual(second.results, first.results);
  await first.match.send("table.abandon");
  const audit = await (await first.match.audit()).text();
  assert.match(audit, /Ada/);
  for (const key of keys) assert.ok(!audit.includes(key.slice(0, 16)));
});

test("receipts are saved alone or in the audit, and each seat's view comes after the end", async () => {
  const { match, ada } = await started();
  const [then, receipt] = [await ada.view(), await ada.receipt()];
  assert.deepEqual([receipt.head, [receipt.key]], [then.head, (await hall.server()).keys]);
  await match.send("table.abandon");
  const at = then.version;
  assert.deepEqual((await match.view({ at, seat: 0 })).state, then.state);
  assert.deepEqual(JSON.parse(readFileSync(await ada.saveReceipt(".", { at }), "utf8")), receipt);
  const [header, ...lines] = readFileSync(
    await ada.saveAudit(".", [receipt, receipt]),
    "utf8",
  ).split("\n");
  assert.deepEqual(JSON.parse(header).receipts, [receipt.note]);
  assert.deepEqual(lines, (await (await ada.audit()).text()).split("\n").slice(1));
});

test("a join brings entropy, except to a sandbox", async () => {
  const sent: unknown[] = [];
  const watched = new Linkhall(url, {
    fetch(address, init) {
      if (`${address}`.endsWith("/players")) sent.push(JSON.parse(`${init?.body}`).entropy);
      return fetch(address, init);
    },
  });
  const match = await watched.createMatch("linko");
  await match.join("Ada");
  await match.join("Bo", { entropy: "mine" });
  await (await watched.createMatch("linko", { sandbox: { seed: 1 } })).join("Cy");
  assert.match(`${sent[0]}`, /^[0-9a-f]{40}$/);
  assert.deepEqual(sent.slice(1), ["mine", undefined]);
});

test("an action is sent only with what it needs", async () => {
  const match = await hall.createMatch("links-original", { sandbox: { manual_clock: true } });
  const ada = await match.join("Ada");
  await match.join("Bo");
  await match.start();
  const shout = (await ada.actions()).find(({ fill }) => fill.includes("word"));
  assert.ok(shout);
  await assert.rejects(ada.send(shout), { name: "TypeError", message: "This action needs word." });
  assert.match(JSON.stringify((await ada.send(shout, { word: "lemon" })).events), /lemon/);
});

test("a refusal is told at once, in the server's words", async () => {
  const match = await hall.createMatch("linko");
  const impatient = new Linkhall(url, { onRetry: () => assert.fail("it was retried") });
  const host = impatient.match(match.id, match.token);
  const refusal = await host.start().catch((error) => error);
  assert.ok(refusal instanceof LinkhallError);
  assert.deepEqual([refusal.code, refusal.status, refusal.retriable], ["player_count", 409, false]);
  assert.equal(refusal.message, refusal.problem?.detail);
  await assert.rejects(host.send(unlisted({ type: "no.such" })), { code: "invalid" });
  await assert.rejects(impatient.match(match.id, "tökén ✓").view(), TypeError);
  await assert.rejects(impatient.match(`${match.id}?at=1`).view(), { code: "not_found" });
  assert.throws(() => new Linkhall("localhost:8000"), /must begin with http/);
});

test("a stream ends with its token, and the new token has the seat", async () => {
  const { match, ada } = await started();
  const updates = ada.updates();
  await updates.next();
  const moved = await match.replaceToken(ada.player);
  await assert.rejects(all(updates), { code: "token_invalid" });
  assert.equal((await moved.view()).you.player, ada.player);
});

test("a new invite is used from then on, and a stream tells who is present", async () => {
  const match = await hall.createMatch("linko", { visibility: "private", auto_pause: false });
  const { spectator_token } = await match.replaceInvite();
  const ada = await match.join("Ada", { program: true });
  assert.equal(ada.spectator_token, spectator_token);
  assert.deepEqual([await match.presence(), await ada.presence()], [[], [ada.player]]);
  const told: string[][] = [];
  const onPresence = (present: string[]) => {
    told.push(present);
    void match.send("table.abandon");
  };
  const [first] = await all(ada.updates({ onPresence }));
  assert.deepEqual([first?.match.auto_pause, first?.match.players[0]?.program], [false, true]);
  assert.deepEqual(told, [[ada.player]]);
});

test("a stream stops at the end unless asked, and at a signal", async () => {
  const { match, ada } = await started();
  const { version } = (await match.send("table.abandon")).match;
  assert.equal((await all(ada.updates({ after: 0 }))).at(-1)?.cursor, version);

  const control = new AbortController();
  const updates = ada.updates({ pastEnd: true, signal: control.signal });
  await updates.next();
  const text = "Più\u2028tardi\n\ndata: 🃏";
  const { events } = await ada.send({ type: "table.chat", text });
  assert.deepEqual((await updates.next()).value?.events, events);
  const waiting = updates.next();
  control.abort(new Error("enough"));
  await assert.rejects(waiting, /enough/);
});

test("a long poll waits for the next event", async () => {
  const { match, ada } = await started();
  const poll = match.events({ after: (await match.view()).version, wait: 30 });
  const { events } = await ada.send("table.chat", { text: "Hi" });
  assert.deepEqual((await poll).events, events);
});

test("a rematch keeps the token, and takes other options or another game", async () => {
  async function ended() {
    const { match, ada } = await started({ series: true });
    await match.send("table.abandon");
    return ada;
  }
  const same = await (await (await ended()).rematch()).view();
  assert.deepEqual([same.status, same.you.seat], ["lobby", 0]);
  const slower = await (await ended()).rematch(undefined, { turn_seconds: 90 });
  assert.deepEqual((await slower.view()).rules, { ...same.rules, turn_seconds: 90 });
  assert.equal((await (await (await ended()).rematch("rise")).view()).game, "rise");
});

test("the catalogue, the public matches and the referee", async () => {
  const [games, forSix] = [await hall.games(), await hall.games({ players: 6 })];
  assert.ok(games.some(({ id }) => id === "rise") && !forSix.some(({ id }) => id === "rise"));
  const ids: string[] = [];
  while (ids.length < 3) ids.push((await hall.createMatch("rise", { visibility: "public" })).id);
  const listed = (await all(hall.matches({ game: "rise", limit: 2 }))).map(({ id }) => id);
  for (const id of ids) assert.equal(listed.filter((each) => each === id).length, 1);
  assert.equal((await hall.referee("lemon", ["Yellow", "5 letters"])).length, 2);
  assert.equal((await hall.referee("limoni", ["Giallo"], "it"))[0]?.verdict, "yes");
  assert.deepEqual(
    [await hall.isWord("canzone", "it"), await hall.isWord("asdfgh")],
    [true, false],
  );
  assert.deepEqual([await hall.isNoun("quickly"), await hall.isNoun("Fitbit")], [false, null]);
});

test("a deck is uploaded from a path, a file or an object", async () => {
  const csv = "front,back,colour\nYellow,Sour,green\nRound,Heavy,red\n";
  const cards = [
    { front: "Yellow", back: "Sour", colour: "green" as const },
    { front: "Round", back: "Heavy", colour: "red" as const },
  ];
  writeFileSync("deck.csv", csv);
  writeFileSync("deck.JSON", JSON.stringify({ cards }));
  const { id } = await hall.uploadDeck({ cards });
  for (const deck of ["deck.csv", "deck.JSON", new Blob([csv])]) {
    assert.equal((await hall.uploadDeck(deck)).id, id);
  }
  assert.equal((await hall.deck(id)).cards[1].back, "Heavy");
  assert.equal((await hall.uploadDeck(await hall.deckTemplate("it"))).green, 65);
  const list = new Blob([new Uint8Array([0xe8, 10, 0x62])]);
  const czech = await hall.uploadDeck(list, { language: "cs", charset: "windows-1250" });
  const { language, cards: read } = await hall.deck(czech.id);
  assert.deepEqual([language, read[0].front], ["cs", "č"]);
  await assert.rejects(hall.uploadDeck("none.csv"), { code: "ENOENT" });
  const playset = await hall.playset();
  const uploaded = await hall.uploadPlayset(playset);
  assert.deepEqual((await hall.playset(uploaded.id)).combinations, playset.combinations);
});

test("the suffix picks the notes' format, and a folder keeps the server's name", async () => {
  const { match } = await started();
  const saved = async (path: string) => readFileSync(await match.saveNotes(path), "utf8");
  assert.match(await saved("new/friday.HTML"), /^<!doctype html>/i);
  assert.equal(typeof JSON.parse(await saved("friday.json")), "object");
  assert.match(await saved("friday.md"), /^# A match/m);
  mkdirSync("notes.d");
  assert.equal(await match.saveNotes("notes.d"), `notes.d/${(await match.notes()).name}`);
  await assert.rejects(match.saveNotes("friday.pdf"), /not \.pdf/);
  await assert.rejects(match.saveAudit(), { code: "not_finished" });
});

test("a view has its actions only when asked", async () => {
  const { ada, bo } = await started({ sandbox: { seed: 7 } });
  const actions = await ada.actions();
  const updates = ada.updates({ actions: true });
  assert.deepEqual((await updates.next()).value?.match.actions, actions);
  await updates.return();
  assert.deepEqual((await ada.view({ actions: true })).actions, actions);
  assert.deepEqual((await ada.events({ actions: true })).match.actions, actions);
  assert.equal((await ada.send(actions[0])).match.actions, undefined);
  const { match: view } = await bo.send("table.chat", { text: "Hi", withActions: true });
  assert.deepEqual(view.actions, await bo.actions());
});

test("every call stops at its signal before it asks, and sends no signal", async () => {
  const { match: made } = await started();
  const club = await hall.createGroup("Club");
  let asked = 0;
  const counted = new Linkhall(url, { fetch: (...request) => (asked++, fetch(...request)) });
  const [match, group] = [counted.match(made.id, made.token), counted.group(club.id, club.key)];
  const calls = (to: { signal: AbortSignal }) => [
    () => counted.server(to),
    () => counted.games(to),
    () => counted.matches(to).next(),
    () => counted.matchPage(to),
    () => counted.createMatch("linko", to),
    () => counted.createGroup("Club", to),
    () => counted.uploadDeck(new Blob(["x"]), to),
    () => counted.uploadPlayset(new Blob(["x"]), to),
    () => counted.deck("en", to),
    () => counted.deckTemplate("en", to),
    () => counted.playset("default", to),
    () => counted.playsetGuide("default", to),
    () => counted.playsetToml("default", to),
    () => counted.referee("lemon", [], "en", to),
    () => counted.isWord("lemon", "en", to),
    () => counted.isNoun("lemon", "en", to),
    () => match.view(to),
    () => match.actions(to),
    () => match.send("table.chat", { text: "Hi", ...to }),
    () => match.start(to),
    () => match.join("Cy", to),
    () => match.join("Cy", { entropy: null, ...to }),
    () => match.replaceToken("p1", to),
    () => match.replaceInvite(to),
    () => match.presence(to),
    () => match.rematch(undefined, to),
    () => match.rematch(undefined, { series: true, ...to }),
    () => match.rematch("linko", to),
    () => match.events(to),
    () => match.history(to).next(),
    () => match.notes(to),
    () => match.receipt(to),
    () => match.audit(to),
    () => match.saveNotes(".", to),
    () => match.saveAudit(".", [], to),
    () => match.saveReceipt(".", to),
    () => group.createMatch("linko", to),
    () => group.matches(to).next(),
    () => group.matchPage(to),
    () => group.listing(made.id, to),
    () => group.setCounts(made.id, false, to),
    () => group.changes(to),
    () => group.standings(to),
    () => group.replaceKeys(to),
  ];
  const reason = new Error("enough");
  for (const call of calls({ signal: AbortSignal.abort(reason) })) {
    await assert.rejects(call(), (error) => error === reason, `${call}`);
  }
  assert.equal(asked, 0);
  // The server names any field or parameter that it does not know.
  for (const call of calls({ signal: new AbortController().signal })) {
    await call().catch((error) => assert.doesNotMatch(`${error}`, /signal/, `${call}`));
  }
});
