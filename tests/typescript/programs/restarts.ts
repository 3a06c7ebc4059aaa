// Plays a whole match. Twice it asks for the server to be stopped, and moves while it is away.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { type Event, Linkhall } from "linkhall-client";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let onRetry = () => {};
const hall = new Linkhall(process.argv[2], { retrySeconds: 200, onRetry: () => onRetry() });
const match = await hall.createMatch("linko");
const seats = [await match.join("Ada"), await match.join("Bo")];
let view = (await match.start()).match;

async function watch() {
  const events: Event[] = [];
  for await (const update of match.updates({ after: 0, onRetry() {} })) {
    events.push(...update.events);
  }
  return events;
}

const watched = watch();
const replies: Event[] = [];
const begun = view.version;
for (let move = 1; !view.result; move++) {
  const seat = seats[view.waiting_for[0]];
  const [action] = await seat.actions();
  if (move === 5 || move === 10) {
    console.log("stop");
    await answers.next();
    onRetry = () => {
      onRetry = () => {};
      console.log("start");
    };
  }
  const update = await seat.send(action);
  replies.push(...update.events);
  view = update.match;
}

const history: Event[] = [];
for await (const event of match.history()) history.push(event);
const versions = (events: Event[]) => events.map(({ version }) => version);
assert.equal(history.length, view.version);
assert.deepEqual(await watched, history);
assert.deepEqual(versions(replies), versions(history.slice(begun)));
console.log(await match.saveAudit("audits/"));
