// RISE's playing cards and clocks.

import { t, tc } from "../../language.js";
import { html, svg } from "../../page.js";

/** @import * as Api from "linkhall" */

/** @type {Record<string, string>} U+FE0E keeps a phone from drawing an emoji. */
const SIGNS = { S: "♠\uFE0E", H: "♥\uFE0E", D: "♦\uFE0E", C: "♣\uFE0E" };

/** @param {string} card */
export function cardName(card) {
  const short = card.slice(0, -1);
  const rank = { A: t("ace"), J: t("jack"), Q: t("queen"), K: t("king") }[short] ?? short;
  if (card.endsWith("S")) return t("{rank} of spades", { rank });
  if (card.endsWith("H")) return t("{rank} of hearts", { rank });
  return card.endsWith("D") ? t("{rank} of diamonds", { rank }) : t("{rank} of clubs", { rank });
}

/** @param {string} card */
export function playingCard(card) {
  const sign = SIGNS[card.slice(-1)];
  return html`<span class="playing-card ${/[HD]$/.test(card) ? "red" : ""}" role="img" aria-label=${cardName(card)}>
    <b>${card.slice(0, -1)}</b><span>${sign}</span>
  </span>`;
}

/** @param {string} name Who gave it. @param {Api.RiseHint} hint */
export function hintInWords(name, { colour, value }) {
  if (value === 1) return t("A hint from {name}: it is an ace.", { name });
  if (value === 11) return t("A hint from {name}: it is a jack.", { name });
  if (value === 12) return t("A hint from {name}: it is a queen.", { name });
  if (value === 13) return t("A hint from {name}: it is a king.", { name });
  if (value !== null) return t("A hint from {name}: its value is {value}.", { name, value });
  return colour === "red"
    ? t("A hint from {name}: it is red.", { name })
    : t("A hint from {name}: it is black.", { name });
}

/** @param {Api.GuideRisk["risk"]} risk */
export function riskFlag(risk) {
  const names = {
    safe: tc("scene", "Safe"),
    risky: tc("scene", "Risky"),
    dangerous: tc("scene", "Dangerous"),
  };
  return html`<span class="flag ${risk}">${names[risk]}</span>`;
}

export const CLOCKS = /** @type {const} */ (["mission", "danger", "enemy"]);

/** @param {CLOCKS[number]} name */
export function clockName(name) {
  return { mission: t("Mission"), danger: t("Danger"), enemy: t("Enemy") }[name];
}

/** @param {number} turn Of a whole turn, from the top. */
function point(turn) {
  const angle = turn * 2 * Math.PI;
  return `${(40 * Math.sin(angle)).toFixed(2)} ${(-40 * Math.cos(angle)).toFixed(2)}`;
}

/** A filled step is thick as well as bright. A dot marks the step at which the ending changes.
 * @param {CLOCKS[number]} name @param {Api.RiseClock} clock @param {number} partial */
export function clock(name, { value, size }, partial) {
  const label = clockName(name);
  const steps = Array.from({ length: size }, (_, step) => {
    const arc = `M${point((step + 0.07) / size)}A40 40 0 0 1 ${point((step + 0.93) / size)}`;
    return svg`<path class=${step < value ? "filled" : ""} d=${arc} />`;
  });
  return html`<div class="clock ${name}" role="img" aria-label=${t("{clock}: {value} of {size}", { clock: label, value, size })}>
    <svg viewBox="-50 -50 100 100">${steps}<circle r="6" transform="translate(${point((partial - 0.5) / size)})" /><text y="9">${value}<tspan>/${size}</tspan></text></svg>
    <span class="caption">${label}</span>
  </div>`;
}
