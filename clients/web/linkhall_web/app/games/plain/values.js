// Any JSON, as a person can read it.

import { isolated, t } from "../../language.js";
import { html } from "../../page.js";
import { hourglass } from "../../parts/hourglass.js";
import { spaced } from "../../wording.js";

/** @import { Table } from "../../table.js" */

/** @param {string} name */
export const isTimer = (name) => name.endsWith("ends_at");

/** @param {unknown} value @returns {value is object} */
const isNested = (value) => typeof value === "object" && value !== null;

/** On one line. @param {Table} table @param {string} name @param {unknown} value @returns {string} */
export function inWords(table, name, value) {
  if (value === null) return t("none");
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  if (typeof value === "number" && /(^|_)seats?(_|$)/.test(name))
    return isolated(table.name(value));
  if (!isNested(value)) return isolated(String(value));
  /** @param {string} key @param {unknown} part */
  const inner = (key, part) =>
    isNested(part) && !(Array.isArray(part) && !Array.isArray(value))
      ? `(${inWords(table, key, part)})`
      : inWords(table, key, part);
  if (Array.isArray(value)) return value.map((item) => inner(name, item)).join(" ") || t("none");
  const given = Object.entries(value).filter(([, part]) => part !== null);
  return given.map(([key, part]) => `${spaced(key).toLowerCase()}: ${inner(key, part)}`).join(", ");
}

/** A view does not say how long a timer is, so the glass is full when it is first seen.
 * @param {Table} table @param {string} name @param {unknown} endsAt */
export function timer(table, name, endsAt) {
  if (typeof endsAt !== "string") return "";
  const left = () => Math.max(1, (Date.parse(endsAt) - Date.parse(table.view.now)) / 1000);
  return hourglass(table, t("Time left"), table.picks(`timer:${name}`, endsAt, left), endsAt);
}

/** @param {Table} table @param {[string, unknown][]} fields @param {string} [path] @returns {unknown} */
export function facts(table, fields, path = "") {
  if (!fields.length) return "";
  return html`<dl class="fields-of-view">
    ${fields.map(([name, value]) => html`<div><dt>${spaced(name)}</dt><dd dir="auto">${fact(table, name, value, `${path}/${name}`)}</dd></div>`)}
  </dl>`;
}

/** @param {Table} table @param {string} name @param {unknown} value @param {string} path @returns {unknown} */
function fact(table, name, value, path) {
  if (isTimer(name) && value) return timer(table, path, value);
  if (!isNested(value)) return inWords(table, name, value);
  if (!Object.keys(value).length) return t("none");
  if (!Array.isArray(value)) return facts(table, Object.entries(value), path);
  return html`<ol>${value.map((item, index) => html`<li>${fact(table, name, item, `${path}/${index}`)}</li>`)}</ol>`;
}
