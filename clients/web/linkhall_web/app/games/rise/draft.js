// What a pilot has typed into one box. It stays in this browser until the server has it. While it
// is on its way, so do its command and idempotency key: any later try, from any tab, is the same.

import { asProblem, randomText } from "../../api.js";
import { redraw } from "../../page.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @typedef {{command: Api.Command, text: string}} Wording */
/** @typedef {Wording & {key: string, next?: Wording}} Sent `next` is a later wording, which waits. */

/**
 * @typedef {object} About
 * @property {string} [replaces] What the story said when the pilot began to type.
 * @property {number} [passage] An earlier wording of the draft became this passage.
 * @property {Sent} [sent]
 */

const PAUSE_MS = 3000;
/** The keys that this tab is trying. */
const underWay = new Set();

export class Draft {
  #typed;
  #stored;

  /** @param {Table} table @param {string} name
   * @param {string | null} [saved] What the story says, for a box that replaces it. */
  constructor(table, name, saved) {
    this.table = table;
    this.id = `box-${name.replace(" ", "-")}`;
    this.adds = saved === undefined;
    this.saved = saved ?? "";
    this.#typed = table.draft(name);
    this.#stored = table.draft(`about ${name}`);
  }

  /** @returns {About} */
  get #about() {
    return JSON.parse(this.#stored.read() || "{}");
  }

  set #about(about) {
    this.#stored.write(JSON.stringify(about));
  }

  get #edited() {
    return this.onItsWay || this.#typed.read() !== (this.#about.replaces ?? "");
  }

  get text() {
    return this.#edited ? this.#typed.read() : this.saved;
  }

  /** Whether the pilot has begun it, and neither finished nor discarded it. */
  get open() {
    return Boolean(this.#stored.read() || this.#typed.read());
  }

  get unsaved() {
    return this.onItsWay || this.text.trim() !== this.saved.trim();
  }

  get onItsWay() {
    return Boolean(this.#about.sent);
  }

  /** Whether the box differs from what is on its way. */
  get reworded() {
    const { sent } = this.#about;
    return Boolean(sent && (sent.next ?? sent).text !== this.text);
  }

  /** The passage that this draft is a new wording of. */
  get passage() {
    return this.#edited ? this.#about.passage : undefined;
  }

  /** Whether something else was saved while the pilot typed. */
  get inConflict() {
    const { replaces = "", sent } = this.#about;
    return !sent && this.unsaved && this.saved !== "" && this.saved !== replaces;
  }

  /** @param {string} text */
  write(text) {
    if (this.#edited) this.#typed.write(text);
    else this.restart(text);
  }

  /** Begins anew from what the story says now. @param {string} text */
  restart(text) {
    this.#about = { replaces: this.saved };
    this.#typed.write(text);
  }

  discard() {
    this.#stored.write("");
    this.#typed.write("");
  }

  /** If a command is on its way already, this one corrects it afterwards. @param {Api.Command} command */
  send(command) {
    if (this.inConflict) return;
    const { text } = this;
    this.table.match.refuse("");
    this.write(text);
    const { sent, ...about } = this.#about;
    const next = sent && !same(sent.command, command) ? { command, text } : undefined;
    this.#about = {
      ...about,
      sent: sent ? { ...sent, next } : { command, text, key: randomText() },
    };
    this.resume();
  }

  /** Tries what is on its way. Its box calls this whenever it is drawn. */
  async resume() {
    const { sent } = this.#about;
    if (!sent || underWay.has(sent.key) || this.table.past) return;
    const { match } = this.table;
    underWay.add(sent.key);
    try {
      this.#settle(sent.key, await match.deliver(sent.command, sent.key));
    } catch (error) {
      const problem = asProblem(error);
      if (problem.retriable) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      else {
        this.#settle(sent.key);
        match.refuse(problem.message);
      }
    }
    underWay.delete(sent.key);
    redraw();
  }

  /** @param {string} key @param {Api.Update} [update] None if the command was refused. */
  #settle(key, update) {
    const { sent, ...about } = this.#about;
    if (sent?.key !== key) return; // another tab was first
    this.#about = about;
    if (!update) {
      if (!this.unsaved) this.discard();
      return;
    }
    const typed = this.#typed.read();
    const passage = passageIn(update) ?? about.passage;
    const now = this.adds ? { passage } : { replaces: sent.text };
    if (sent.next) {
      const command = correction(sent.next.command, wordingOf(sent), passage);
      this.#about = { ...now, sent: { command, text: sent.next.text, key: randomText() } };
    } else if (typed === sent.text) {
      this.discard();
    } else if (this.adds && typed.startsWith(sent.text)) {
      this.restart(typed.slice(sent.text.length).trimStart());
    } else {
      this.#about = now;
    }
  }
}

/** @param {Api.Command} one @param {Api.Command} other */
function same(one, other) {
  return JSON.stringify({ ...one, replaces: "" }) === JSON.stringify({ ...other, replaces: "" });
}

/** @param {Api.Update} update */
function passageIn({ events }) {
  return events.map(({ data }) => data).find((data) => data.type === "rise.narrated")?.passage;
}

/** What the story says once it has that command. @param {Wording} wording */
function wordingOf({ command, text }) {
  return "text" in command ? (command.text ?? "") : text;
}

/** A later wording's command, now that the story has the earlier one.
 * @param {Api.Command} command @param {string} earlier @param {number | undefined} passage
 * @returns {Api.Command} */
function correction(command, earlier, passage) {
  if ("replaces" in command) return { ...command, replaces: earlier };
  if (command.type !== "rise.narrate" || !passage) return command;
  return { type: "rise.revise", passage, text: command.text, replaces: earlier };
}
