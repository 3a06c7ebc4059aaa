// The whole history under a slider. The server gives the view after any version, and once
// the match is over, as any seat saw it.

import { locale, t, tc } from "../language.js";
import { act, html, live, nothing, redraw, valueOf } from "../page.js";
import { iconButton, refusal } from "../parts/frame.js";
import { hasHands, openHands } from "../parts/hands.js";
import { Table } from "../table.js";
import { playing } from "./playing.js";

/** @import * as Api from "linkhall" */
/** @import { Match } from "../match.js" */

const STEP_MS = 1100;
const [OWN, ALL] = ["own", "all"];
const SHOUTS = ["links.shouted", "links.shout_dismissed"];
const VOTES = ["links.challenged", "links.review_opened", "links.voted"];

export class Replay {
  /** @type {{version: number, eyes: string, views: Api.View[]} | undefined} */
  #shown;
  #wanted = 0;
  /** Whose view is wanted: OWN, ALL or a seat's number. */
  #eyes = OWN;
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
      return html`<main class="narrow"><p role="status">${t("Reading the history …")}</p>${refusal(match.refusal)}</main>`;
    const last = present.view.version;
    const controls = html`<div class="replay">
      <div class="choices">${this.#eyesChoice(present)}${this.#jumpChoice()}</div>
      <input type="range" aria-label=${t("Moment of the match")} min="1" max=${last}
        aria-valuetext="${t("Event {number} of {last}.", { number: this.#wanted, last })} ${match.events[this.#wanted - 1]?.text ?? ""}"
        .value=${live(String(this.#wanted))} @input=${act((event) => this.#go(Number(valueOf(event))))} />
      ${timeOf(match.events[this.#wanted - 1])}
      <div class="row">
        ${iconButton("back", t("Step back"), () => this.#step(-1))}
        ${iconButton(this.#timer ? "pause" : "play", this.#timer ? t("Pause") : tc("replay", "Play"), () => this.#toggle())}
        ${iconButton("forward", t("Step forward"), () => this.#step(1))}
        <span>${this.#wanted} / ${last}</span>
        <a class="button" href="#/m/${match.id}">${t("Done")}</a>
      </div>
    </div>`;
    const { eyes, views } = this.#shown;
    const table = new Table(match, eyes === ALL ? asOnlooker(views[0]) : views[0], true);
    // Cross has its hand among the controls of a move, which a replay leaves out.
    const laidOpen = eyes === ALL || present.view.game === "links-cross";
    return playing(table, controls, laidOpen ? openHands(table, views) : nothing);
  }

  /** @param {Table} present */
  #eyesChoice({ view, seat: own }) {
    if (!view.result) return nothing;
    const choose = act((event) => {
      this.#eyes = valueOf(event);
      this.#go(this.#wanted);
    });
    /** @param {string} eyes @param {string} label */
    const option = (eyes, label) =>
      html`<option value=${eyes} ?selected=${eyes === this.#eyes}>${label}</option>`;
    const others = view.players.filter(({ seat }) => seat !== own);
    return html`<select aria-label=${t("Whose view")} @change=${choose}>
      ${option(OWN, t("Your view"))}
      ${others.map(({ seat, name }) => option(`${seat}`, t("{name}’s view", { name })))}
      ${hasHands(view.game) ? option(ALL, t("All hands")) : nothing}
    </select>`;
  }

  #jumpChoice() {
    /** @param {string} label @param {string[]} types */
    const group = (label, types) => {
      const options = this.match.events
        .filter(({ data, text }) => text && types.includes(data.type))
        .map(
          ({ version, text }) =>
            html`<option value=${version} .selected=${version === this.#wanted}>${version} · ${text}</option>`,
        );
      return options.length ? [html`<optgroup label=${label}>${options}</optgroup>`] : [];
    };
    const groups = [...group(t("Shouts"), SHOUTS), ...group(t("Votes"), VOTES)];
    if (!groups.length) return nothing;
    const jump = act((event) => {
      this.stop();
      this.#go(Number(valueOf(event)) || this.#wanted);
    });
    return html`<select aria-label=${t("Jump to a shout or a vote")} @change=${jump}>
      <option value="">${t("Jump to …")}</option>${groups}
    </select>`;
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

  /** One moment at a time, however fast the slider moves. @param {number} version */
  #go(version) {
    const { match } = this;
    this.#wanted = version;
    match.attempt("replay", async () => {
      while (this.#shown?.version !== this.#wanted || this.#shown.eyes !== this.#eyes) {
        const [at, eyes] = [this.#wanted, this.#eyes];
        const views = this.#seatsOf(eyes).map((seat) => match.handle.view({ at, seat }));
        this.#shown = { version: at, eyes, views: await Promise.all(views) };
        redraw();
      }
    });
  }

  /** @param {string} eyes */
  #seatsOf(eyes) {
    const seats = this.match.view?.players.map(({ seat }) => seat) ?? [];
    if (eyes === ALL && seats.length) return seats;
    return [seats.find((seat) => `${seat}` === eyes)];
  }
}

/** To the millisecond, since a race may be that close. @param {Api.Event | undefined} event */
function timeOf(event) {
  if (!event) return nothing;
  const { at } = event;
  const time = new Date(at).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    second: "2-digit",
    fractionalSecondDigits: 3,
  });
  return html`<time class="quiet" datetime=${at}>${time}</time>`;
}

/** The table without one seat's cards, which lie with the others. @param {Api.View} view */
function asOnlooker(view) {
  const state = view.state && { ...view.state, hand: null, card: null, side: null, played: null };
  return /** @type {Api.View} */ ({
    ...view,
    state,
    you: { player: null, seat: null, host: false },
  });
}

/** The version of the last event that the start brought. @param {readonly Api.Event[]} events */
function afterTheDeal(events) {
  const start = events.find(({ data }) => data.type === "table.started");
  if (!start) return 1;
  const next = events.slice(start.version).find(({ at, by }) => at !== start.at || by !== start.by);
  return next ? next.version - 1 : events.length;
}
