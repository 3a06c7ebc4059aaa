// Answers that today's server does not give: those of a newer one, of a proxy, of a bad network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Linkhall, type ConnectionOptions, unlisted } from "linkhall-client";

type Answer = (init: RequestInit) => Response | Promise<Response>;

function answering(answers: Answer[], options: ConnectionOptions = {}) {
  const asked: string[] = [];
  const hall = new Linkhall("http://127.0.0.1/prefix", {
    ...options,
    async fetch(url, init = {}) {
      asked.push(`${url}`.replace("http://127.0.0.1", ""));
      return answers[Math.min(asked.length, answers.length) - 1](init);
    },
  });
  return { hall, match: hall.match("M"), asked };
}

test("an id is sent in one spelling, however it was heard", async () => {
  const { hall, asked } = answering([() => Response.json({})]);
  await hall.match("7k3mo-qxwlb").view();
  assert.deepEqual(asked, ["/prefix/v1/matches/7K3M0QXW1B"]);
});

/** It arrives a byte at a time, and then ends or stays silent. */
function stream(text: string, then: "ends" | "silent" = "ends"): Answer {
  return ({ signal }) => {
    const start = (body: ReadableStreamDefaultController) => {
      for (const byte of new TextEncoder().encode(text)) body.enqueue(Uint8Array.of(byte));
      if (then === "ends") body.close();
      else signal?.addEventListener("abort", () => body.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }));
  };
}

const update = (cursor: number, result: object | null = null, version = cursor) => ({
  events: [{ version: cursor, by: "robot", data: { type: "dare.chosen", dare: "Più\u2028🃏" } }],
  cursor,
  match: { version, result, status: "new", state: { game: "dare" }, novelty: 1 },
});
const message = (body: object) => `data: ${JSON.stringify(body)}\n\n`;
const problem = (status: number, code: string, headers = {}) => {
  return () => Response.json({ code, detail: "No.", reason: "new" }, { status, headers });
};

test("new events, games and fields arrive, and new kinds of message are skipped", async () => {
  const sent = [update(1, {}, 2), update(2, {})];
  const others =
    ': comment\n\nevent: novelty\ndata: not JSON\n\nevent:ping\r\ndata:{"now":\ndata:"noon"}\r\n\r\n';
  const { match } = answering([stream(message(sent[0]) + others + message(sent[1]))]);
  const got: unknown[] = [];
  for await (const next of match.updates({ onPing: (now) => got.push(now) })) got.push(next);
  assert.deepEqual(got, [sent[0], "noon", sent[1]]);
});

test("a new error code arrives with its whole problem", async () => {
  const { match } = answering([problem(409, "novel")]);
  const whole = { code: "novel", detail: "No.", reason: "new" };
  await assert.rejects(match.start(), { code: "novel", status: 409, problem: whole });
});

test("a new field beside the tokens hides no method", async () => {
  const { match } = answering([() => Response.json({ token: "t", player: "p1", view: {} })]);
  const seat = await match.join("Ada", { entropy: null });
  assert.deepEqual([seat.player, typeof seat.view], ["p1", "function"]);
});

test("a stream that is cut in mid-message resumes after the last whole one", async () => {
  const { match, asked } = answering([
    stream(message(update(4)) + message(update(5)).slice(0, -1)),
    problem(503, "unavailable"),
    stream(message(update(5, {}))),
  ]);
  const cursors = [];
  for await (const { cursor } of match.updates()) cursors.push(cursor);
  assert.deepEqual(cursors, [4, 5]);
  const route = "/prefix/v1/matches/M/stream";
  assert.deepEqual(asked, [route, `${route}?after=4`, `${route}?after=4`]);
});

test("a silent stream is opened anew, and a reader that leaves closes it", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const signals: AbortSignal[] = [];
  const { match } = answering([
    (init) => stream(message(update(signals.push(init.signal!))), "silent")(init),
  ]);
  const ticking = setInterval(() => mock.timers.tick(1000), 1);
  for await (const { cursor } of match.updates()) if (cursor === 2) break;
  clearInterval(ticking);
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true],
  );
});

test("what may pass is retried with one key, and a fault of the server's is not", async () => {
  const keys = new Set();
  const failures = [
    problem(429, "rate_limited"),
    () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
    () => new Response('{"cut": '),
    problem(500, "internal"),
  ];
  const noting =
    (answer: Answer): Answer =>
    (init) => {
      keys.add(new Headers(init.headers).get("Idempotency-Key"));
      return answer(init);
    };
  const codes: string[] = [];
  const { match } = answering(failures.map(noting), { onRetry: ({ code }) => codes.push(code) });
  await assert.rejects(match.start(), { code: "internal" });
  assert.deepEqual(codes, ["rate_limited", "unreachable", "unreachable"]);
  assert.match([...keys].join(), /^[0-9a-f]{40}$/);
});

test("it gives up when the next try would come too late", async () => {
  const busy = answering([problem(429, "rate_limited", { "Retry-After": "31" })]);
  await assert.rejects(busy.match.view(), { code: "rate_limited", retriable: true });
  assert.equal(busy.asked.length, 1);

  const cause = new TypeError("no route");
  const { match } = answering([() => Promise.reject(cause)], { retrySeconds: 0.2 });
  await assert.rejects(match.view(), { code: "unreachable", status: null, cause });
  await assert.rejects(match.updates().next(), { code: "unreachable", cause });
});

test("a signal ends a pause between tries", async () => {
  const control = new AbortController();
  const { match, asked } = answering([problem(503, "unavailable", { "Retry-After": "9999" })]);
  const onRetry = () => setImmediate(() => control.abort());
  const poll = match.events({ signal: control.signal, retrySeconds: Infinity, onRetry });
  await assert.rejects(poll, { name: "AbortError" });
  assert.equal(asked.length, 1);
});

test("a file's name cannot lead out of its folder", async () => {
  const headers = { "Content-Disposition": 'attachment; filename="../out"' };
  const { match } = answering([() => new Response("", { headers })]);
  assert.equal(await match.saveAudit("in/"), "in/linkhall-download");
});

test("an added game's own field may be called signal", async () => {
  const bodies: unknown[] = [];
  const { match } = answering([
    ({ body }) => (bodies.push(JSON.parse(`${body}`)), Response.json({})),
  ]);
  await match.send(unlisted({ type: "rail.set", signal: "red" }));
  // As a program in JavaScript would write it.
  await Reflect.apply(match.send, match, ["rail.set", { signal: "red" }]);
  assert.deepEqual(bodies, Array(2).fill({ type: "rail.set", signal: "red" }));
});
