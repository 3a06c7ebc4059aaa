// What a pilot wrote, as the story notes show it.

import { html } from "../../page.js";

/** Blank lines part paragraphs. @param {string} text */
export function prose(text) {
  const paragraphs = text.trim().split(/(?:[^\S\r\n]*(?:\r\n|\r(?!\n)|\n)){2,}/);
  return html`<div class="prose">${paragraphs.map((each) => html`<p dir="auto">${emphasised(each)}</p>`)}</div>`;
}

/** @param {string} text */
export function emphasised(text) {
  return text;
}
