// An hourglass that follows the server's time. It redraws itself, so the table need not.

import { t, tn } from "../language.js";
import { announce, html, render } from "../page.js";

/** @import { Table } from "../table.js" */
/** @typedef {{label: string, endsAt: number | null, left: number, total: number, warns: boolean}} Sand */

const WARNING_SECONDS = 5;

class Hourglass extends HTMLElement {
  /** @type {Sand | undefined} */
  #sand;
  #ticker = 0;
  #shown = 0;

  /** @param {Sand} sand */
  set sand(sand) {
    this.#sand = sand;
    this.#draw();
  }

  connectedCallback() {
    this.#ticker = setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  #draw() {
    if (!this.#sand) return;
    const { label, endsAt, total, warns } = this.#sand;
    const left = Math.max(0, endsAt === null ? this.#sand.left : endsAt - performance.now());
    const seconds = Math.ceil(left / 1000);
    if (warns && seconds === WARNING_SECONDS && this.#shown === seconds + 1) {
      announce(tn("{n} second left.", "{n} seconds left.", seconds));
    }
    this.#shown = seconds;
    const above = Math.round(Math.min(1, left / total) * 60) / 60;
    const look = endsAt === null ? "stopped" : seconds <= WARNING_SECONDS ? "low" : "";
    const drawing = html`<span class="hourglass ${look}" role="timer" aria-label=${label}>
      <svg viewBox="0 0 28 40" aria-hidden="true">
        <path class="glass" d="M4 2h20q0 12-8 18 8 6 8 18H4q0-12 8-18Q4 14 4 2z" />
        <path class="sand" d="M5 4h18q-1 10-9 16Q6 14 5 4z" transform="translate(14 20) scale(${Math.sqrt(above)}) translate(-14 -20)" />
        <path class="sand" d="M5 37q1-9 9-13 8 4 9 13z" transform="translate(0 ${37 * above}) scale(1 ${1 - above})" />
        <path class="cap" d="M2 2h24M2 38h24" />
      </svg>
      <b>${clockFace(seconds)}</b>${endsAt === null ? html`<span class="unseen">${t("stopped")}</span>` : ""}
    </span>`;
    render(drawing, this);
  }
}
customElements.define("hour-glass", Hourglass);

/** @param {number} seconds */
function clockFace(seconds) {
  if (seconds < 100) return t("{seconds}s", { seconds });
  if (seconds >= 6000) return t("{hours}h", { hours: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Table} table @param {string} label @param {number} seconds What it holds when full.
 * @param {string | null} endsAt @param {number} [left] The sand of one that lies on its side.
 */
export function hourglass(table, label, seconds, endsAt, left) {
  if (endsAt === null && left === undefined) return "";
  /** @type {Sand} */
  const sand = {
    label,
    endsAt: endsAt && !table.past ? table.match.localTime(endsAt) : null,
    left: left ?? Date.parse(endsAt ?? "") - Date.parse(table.view.now),
    total: seconds * 1000,
    warns: table.awaitsYou,
  };
  return html`<hour-glass .sand=${sand}></hour-glass>`;
}
