// The cards of Links. Easy and hard differ by a mark as well as by colour.

import { isolated, t, tn } from "../../language.js";
import { act, html, keyed, nothing } from "../../page.js";
import { star } from "../../parts/icons.js";

/** @import * as Api from "linkhall" */

/** @param {Api.Face} shown @param {unknown} [onTop] */
export function face({ text, colour }, onTop) {
  const wordy = text.length > 36 || /\p{L}{12}/u.test(text);
  const card = html`<span class="face ${colour} ${wordy ? "wordy" : ""}"><span dir="auto">${text}</span>${onTop}</span>`;
  return keyed(text, card);
}

/** A card that can be picked, or lies still if `pick` is false.
 * @param {Api.Face} shown @param {boolean} picked @param {false | (() => unknown)} pick @param {unknown} [onTop] */
export function pickable(shown, picked, pick, onTop) {
  return html`<button type="button" class="pick" aria-pressed=${pick ? picked : nothing} ?disabled=${!pick}
    @click=${pick ? act(pick) : nothing}>${face(shown, onTop)}</button>`;
}

/** @param {string} label @param {unknown} content */
export function spot(label, content) {
  return html`<div class="spot" role="group" aria-label=${label}>
    <span class="caption" aria-hidden="true">${label}</span><div class="faces">${content}</div>
  </div>`;
}

/** @param {string} [text] */
export function faceDown(text = "") {
  return html`<span class="face back"><span>${text}</span></span>`;
}

/** @param {number} size */
export function deck(size) {
  return html`<div class="deck">${spot(t("Deck"), faceDown(`${size}`))}</div>`;
}

/** Both sides of your card. @param {Api.Face[]} faces @param {number | null} side
 * @param {false | ((side: number) => unknown)} choose */
export function ownCard(faces, side, choose) {
  const sides = faces.map((shown, index) =>
    pickable(shown, index === side, choose && (() => choose(index))),
  );
  return spot(t("The two sides of your card"), sides);
}

/** @param {Api.Face} shown */
export function term({ text, colour }) {
  return html`<span class="term ${colour}" dir="auto">${isolated(text)}</span>`;
}

/** @param {number} have @param {number} [of] @param {string} [colour] */
export function stars(have, of = have, colour = "") {
  return html`<span class="stars ${colour}" role="img" aria-label=${tn("{n} star", "{n} stars", have)}>
    ${Array.from({ length: of }, (_, i) => html`<span class=${i < have ? "" : "spent"}>${star()}</span>`)}
  </span>`;
}
