// What a pilot wrote, as the story notes show it. The server's notes/emphasis.py has the same rules.

import { html } from "../../page.js";

/** @type {Record<string, (inner: unknown[]) => unknown>} */
const MARKS = {
  "*": (inner) => html`<em>${inner}</em>`,
  _: (inner) => html`<em>${inner}</em>`,
  "**": (inner) => html`<strong>${inner}</strong>`,
  "***": (inner) => html`<em><strong>${inner}</strong></em>`,
};
const IN_WORD = /[\p{L}\p{N}]/u;
const SPACE = /\p{White_Space}/u;

/** Blank lines part paragraphs. @param {string} text */
export function prose(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const paragraphs = lines
    .join("\n")
    .split(/\n{2,}/)
    .filter(Boolean);
  return html`<div class="prose">${paragraphs.map((each) => html`<p dir="auto">${emphasised(each)}</p>`)}</div>`;
}

/** Emphasis begins and ends at the edge of a word, so `2 * 3` and `a_b` have none.
 * @param {string} paragraph */
export function emphasised(paragraph) {
  /** @type {unknown[]} */
  const shown = [];
  /** @type {Map<string, number>} Where each open mark stands in `shown`. */
  const opened = new Map();
  for (const { 0: piece, index } of paragraph.matchAll(/\*+|_+|[^*_]+/g)) {
    const end = index + piece.length;
    const before = [...paragraph.slice(Math.max(0, index - 2), index)].at(-1) ?? " ";
    const [after = " "] = paragraph.slice(end, end + 2);
    const start = opened.get(piece);
    if (start !== undefined && !SPACE.test(before) && !IN_WORD.test(after)) {
      shown.push(MARKS[piece](shown.splice(start).slice(1)));
      for (const [mark, place] of opened) if (place >= start) opened.delete(mark);
    } else {
      const opens = !IN_WORD.test(before) && !SPACE.test(after) && !")]},;".includes(after);
      if (opens && Object.hasOwn(MARKS, piece)) opened.set(piece, shown.length);
      shown.push(piece);
    }
  }
  return shown;
}
