// Keeps a match's updates coming, however many tabs are open.
//
// Over HTTP/1.1 a browser opens six connections to a host, and a stream holds one for good. So only
// the visible tabs that were used last keep a stream. The others poll.

import { asProblem, randomText } from "./api.js";

/** @import * as Api from "linkhall" */
/** @import { Handle, LinkhallError } from "linkhall-client" */

/**
 * @typedef {object} Listener
 * @property {(update: Api.Update) => void} update
 * @property {(now: string) => void} time
 * @property {(present: string[]) => void} presence
 * @property {(signal: AbortSignal) => Promise<boolean>} mayBeBehind Asked before a hidden tab polls.
 * @property {(problem: LinkhallError) => void} trouble Unless it is `retriable`, nothing more comes.
 */

const MOST_STREAMS = 3;
const PAUSE_MS = { visible: 1000, hidden: 4000 };
const TAB = randomText();

export class Follower {
  #cursor = 0;
  #closed = false;
  #polling = false;
  #control = new AbortController();
  #tabs = new BroadcastChannel("linkhall-streams");
  /** The tabs that have been used since this one was. */
  #newer = new Set();
  #listening = new AbortController();

  /** @param {Handle} handle @param {Listener} listener */
  constructor(handle, listener) {
    const { signal } = this.#listening;
    for (const use of ["focus", "pointerdown", "keydown"]) {
      addEventListener(use, () => this.#newer.size && this.#claim(), { signal });
    }
    const onVisibility = () => (document.hidden ? this.#control.abort() : this.#claim());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    this.#tabs.onmessage = ({ data }) => {
      const had = this.#streams;
      this.#newer.add(data);
      if (had && !this.#streams) this.#control.abort();
    };
    if (!document.hidden) this.#claim();
    this.#run(handle, listener);
  }

  close() {
    this.#closed = true;
    this.#control.abort();
    this.#listening.abort();
    this.#tabs.close();
  }

  get #streams() {
    return !document.hidden && this.#newer.size < MOST_STREAMS;
  }

  #claim() {
    this.#newer.clear();
    this.#tabs.postMessage(TAB);
    if (this.#polling) this.#control.abort();
  }

  /** @param {Handle} handle @param {Listener} listener */
  async #run(handle, listener) {
    const take = (/** @type {Api.Update} */ update) => {
      this.#cursor = update.cursor ?? this.#cursor;
      if (!this.#closed) listener.update(update);
    };
    const forEver = { pastEnd: true, retrySeconds: Infinity };
    const callbacks = {
      onRetry: listener.trouble,
      onPing: listener.time,
      onPresence: listener.presence,
    };
    while (!this.#closed) {
      const { signal } = (this.#control = new AbortController());
      const from = { after: this.#cursor, signal };
      this.#polling = !this.#streams;
      try {
        if (!this.#polling) {
          for await (const next of handle.updates({ ...from, ...forEver, ...callbacks }))
            take(next);
        } else if (!document.hidden || (await listener.mayBeBehind(signal))) {
          const page = await handle.events({ ...from, limit: 1000, retrySeconds: 0 });
          take(page);
          if (this.#cursor < page.match.version) continue;
        }
      } catch (error) {
        if (signal.aborted) continue;
        const problem = asProblem(error);
        listener.trouble(problem);
        if (!problem.retriable && problem.status !== 500) return;
      }
      await sleep(PAUSE_MS[document.hidden ? "hidden" : "visible"], signal);
    }
  }
}

/** @param {number} ms @param {AbortSignal} signal Ends it early. */
function sleep(ms, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", resolve);
  });
}
