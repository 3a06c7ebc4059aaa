// A small picture for each game, on a canvas of 160 by 96.

import { html, svg } from "../page.js";
import { STAR } from "./icons.js";

/** @param {number} x @param {number} y @param {number} turn @param {string} fill @param {string} [text] */
const card = (x, y, turn, fill, text = "") =>
  svg`<g transform="translate(${x} ${y}) rotate(${turn})">
    <rect class=${fill} x="-19" y="-27" width="38" height="54" rx="6" /><text y="9">${text}</text>
  </g>`;

/** @param {number} x @param {number} y @param {string} fill */
const tile = (x, y, fill) =>
  svg`<rect class=${fill} x=${x} y=${y} width="24" height="17" rx="4" />`;

/** @param {number} x @param {number} y @param {number} size @param {string} [fill] */
const star = (x, y, size, fill = "gold") =>
  svg`<path class=${fill} d=${STAR} transform="translate(${x} ${y}) scale(${size}) translate(-12 -12)" />`;

/** @param {number} x @param {number} y @param {number} turn */
const glass = (x, y, turn) =>
  svg`<g transform="translate(${x} ${y}) rotate(${turn})">
    <path class="paper" d="M-14-24h28q0 16-11 24 11 8 11 24h-28q0-16 11-24-11-8-11-24z" />
    <path class="gold" d="M-14 24q2-8 14-13 12 5 14 13zM-9-11h18L0-1z" />
  </g>`;

/** @param {string} fill @param {number[][]} stars @param {string} starFill */
const grid = (fill, stars, starFill) => [
  Array.from({ length: 16 }, (_, i) => tile(26 + (i % 4) * 28, 9 + (i >> 2) * 20, fill)),
  stars.map(([x, y]) => star(38 + x * 28, 17 + y * 20, 1.05, starFill)),
];

// prettier-ignore
/** @type {Record<string, () => unknown>} */
const EMBLEMS = {
  "links-original": () => grid("paper", [[0, 2], [1, 1], [2, 2], [3, 1]], "gold"),
  "links-negative": () => grid("night", [[1, 0], [2, 1], [2, 2], [1, 3]], "coral"),
  "links-cruel": () => [
    card(38, 54, -16, "paper", "1"), card(66, 47, -5, "mint", "2"),
    card(94, 47, 5, "gold", "3"), card(122, 54, 16, "coral", "4"),
  ],
  "links-speedy": () => [
    svg`<path class="line" d="M18 34h26M8 49h32M20 64h16" />`,
    card(112, 48, 4, "mint"), card(76, 49, 14, "paper", "!"),
  ],
  "links-cross": () => [
    [12, 40, 68, 96].map((x) => tile(x, 29, "paper")), tile(124, 29, "gap"),
    tile(68, 9, "mint"), tile(68, 49, "mint"), tile(68, 69, "gold"), tile(96, 69, "gap"),
  ],
  "links-storm": () => [glass(40, 52, -14), glass(80, 44, 0), glass(120, 52, 14)],
  "links-blitz": () => [
    card(44, 52, -14, "paper", "2"), card(116, 52, 14, "mint", "5"),
    svg`<path class="gold" d="M90 8L60 54h18l-8 34 32-48H83z" />`,
  ],
  linko: () => [
    card(42, 53, -14, "paper", "7"), card(70, 47, -3, "paper", "7"),
    card(98, 48, 8, "paper", "7"), card(124, 56, 20, "gold", "X"),
  ],
  rise: () => [
    svg`<circle class="coral" cx="80" cy="50" r="40" />
      <path class="paper" d="M34 97l8-19 24-6h28l24 6 8 19z" />
      <path class="paper" d="M62 38l-9-24 19 17h16l19-17-9 24v22L86 74H74L62 60z" />
      <path class="night" d="M66 44l14 5 14-5v9l-14 6-14-6z" /><circle class="mint" cx="80" cy="85" r="5" />`,
    star(22, 24, 0.5), star(140, 18, 0.4), star(144, 56, 0.3),
  ],
};

/** @param {string} game */
export function emblem(game) {
  return html`<svg class="emblem" data-cloth=${game} viewBox="0 0 160 96" aria-hidden="true">
    ${Object.hasOwn(EMBLEMS, game) ? EMBLEMS[game]() : [card(64, 50, -10, "mint"), card(92, 48, 8, "paper", game[0].toUpperCase())]}
  </svg>`;
}
