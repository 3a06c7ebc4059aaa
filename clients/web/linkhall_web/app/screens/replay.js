// The whole history under a slider. The server gives the view after any version.

import { t, tc } from "../language.js";
import { act, html, live, redraw, valueOf } from "../page.js";
import { iconButton } from "../parts/frame.js";
import { Table } from "../table.js";
import { playing } from "./playing.js";

/** @import * as Api from "linkhall" */
/** @import { Match } from "../match.js" */

const STEP_MS = 1100;

export class Replay {
  /** @type {Api.View | undefined} */
  #shown;
  #wanted = 0;
  #timer = 0;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
  }

  /** @param {Table} present */
  draw(present) {
    const { match } = this;
    if (!this.#wanted && match.caughtUp) {
      this.#go(afterTheDeal(match.events));
    }
    if (!this.#shown)
      return html`<main class="narrow"><p role="status">${t("Reading the history …")}</p></main>`;
    const last = present.view.version;
    const controls = html`<div class="replay">
      <input type="range" aria-label=${t("Moment of the match")} min="1" max=${last}
        aria-valuetext="${t("Event {number} of {last}.", { number: this.#wanted, last })} ${match.events[this.#wanted - 1]?.text ?? ""}"
        .value=${live(String(this.#wanted))} @input=${act((event) => this.#go(Number(valueOf(event))))} />
      <div class="row">
        ${iconButton("back", t("Step back"), () => this.#step(-1))}
        ${iconButton(this.#timer ? "pause" : "play", this.#timer ? t("Pause") : tc("replay", "Play"), () => this.#toggle())}
        ${iconButton("forward", t("Step forward"), () => this.#step(1))}
        <span>${this.#wanted} / ${last}</span>
        <a class="button" href="#/m/${match.id}">${t("Done")}</a>
      </div>
    </div>`;
    return playing(new Table(match, this.#shown, true), controls);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #toggle() {
    if (this.#timer) return this.stop();
    this.#timer = setInterval(() => this.#step(1) || this.stop(), STEP_MS);
  }

  /** Goes to the next event that is worth a sentence. @param {number} way */
  #step(way) {
    const { events } = this.match;
    let version = this.#wanted + way;
    while (events[version - 1] && !events[version - 1].text) version += way;
    redraw();
    if (!events[version - 1]) return false;
    this.#go(version);
    return true;
  }

  /** One request at a time, however fast the slider moves. @param {number} version */
  #go(version) {
    const { match } = this;
    this.#wanted = version;
    match.attempt("replay", async () => {
      while (this.#shown?.version !== this.#wanted) {
        this.#shown = await match.handle.view({ at: this.#wanted });
        redraw();
      }
    });
  }
}

/** The version of the last event that the start brought. @param {Api.Event[]} events */
function afterTheDeal(events) {
  const start = events.find(({ data }) => data.type === "table.started");
  if (!start) return 1;
  const next = events.slice(start.version).find(({ at, by }) => at !== start.at || by !== start.by);
  return next ? next.version - 1 : events.length;
}
