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
/** Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean put no space at a word's edge. */
const UNSPACED =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}]/u;
const BREAK = /^[ \t]*(\* ?\* ?\*)$/gm;
const SPACE = /\p{White_Space}/u;

/** Blank lines part paragraphs. @param {string} text */
export function prose(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const paragraphs = lines
    .join("\n")
    .replace(BREAK, "\n***\n")
    .replace(/^\n+|\n+$/g, "")
    .split(/\n{2,}/)
    .filter(Boolean);
  return html`<div class="prose">${paragraphs.map((each) => (each === "***" ? html`<hr />` : html`<p dir="auto">${emphasised(each)}</p>`))}</div>`;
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
    const isMark = Object.hasOwn(MARKS, piece);
    const closes = isMark && !SPACE.test(before) && !joins(after, piece);
    const pairs = closes ? closedBy(piece, opened) : [];
    for (const [mark, start] of pairs) {
      const [stars, ...inner] = shown.splice(start);
      const outer = String(stars).slice(mark.length);
      for (const [other, place] of opened) if (place >= start) opened.delete(other);
      if (outer) opened.set(outer, shown.push(outer) - 1);
      shown.push(MARKS[mark](inner));
    }
    if (pairs.length) continue;
    const opens = isMark && !joins(before, piece) && !SPACE.test(after) && !")]},;".includes(after);
    if (opens) opened.set(piece, shown.length);
    shown.push(piece);
  }
  return shown;
}

/** Whether a mark beside it stands inside a word. @param {string} letter @param {string} mark */
function joins(letter, mark) {
  return IN_WORD.test(letter) && (mark === "_" || !UNSPACED.test(letter));
}

/** Each mark with its start, innermost first. Three stars can stand for one and two.
 * @param {string} mark @param {Map<string, number>} opened @returns {[string, number][]} */
function closedBy(mark, opened) {
  const [own, all] = [opened.get(mark), opened.get("***")];
  if (own !== undefined) return [[mark, own]];
  if (mark === "***" && opened.has("*") && opened.has("**"))
    return [...opened].filter(([each]) => each !== "_").sort((a, b) => b[1] - a[1]);
  return mark !== "_" && all !== undefined ? [[mark, all]] : [];
}
