// The fields of an action that the player fills in, with text or with a whole number.

import { t } from "../../language.js";
import { html, live, nothing, valueOf } from "../../page.js";
import { spaced } from "../../wording.js";
import { fieldsOf } from "./description.js";

/** @import * as Api from "linkhall" */
/** @import { Table } from "../../table.js" */
/** @typedef {{min?: number, max?: number, step: number}} Range */

/** Each with its box, and the value that is in it now. @param {Table} table @param {Api.Action} action */
export function blanksOf(table, { command, fill }) {
  return fill.map((name) => {
    const draft = table.draft(`${command.type}:${name}`);
    const typed = draft.read();
    const range = rangeOf(command, name);
    const write = (/** @type {Event} */ event) => draft.write(valueOf(event));
    return {
      name,
      value: range ? Number(typed) : typed,
      box: range ? numberBox(name, range, typed, write) : textBox(name, typed, write),
      // What was typed since then stays.
      clear: () => draft.read() === typed && draft.write(""),
    };
  });
}

/** Nothing for a field of text. Until the schema is here, the placeholder tells the two apart.
 * @param {Record<string, any>} command @param {string} name @returns {Range | undefined} */
function rangeOf(command, name) {
  const field = fieldsOf("Command", command.type)?.[name] ?? {};
  /** @type {Record<string, any> | undefined} */
  const whole = (field.anyOf ?? [field]).find((/** @type {any} */ { type }) => type === "integer");
  if (!whole) return typeof command[name] === "number" ? { step: 1 } : undefined;
  const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf: step = 1 } = whole;
  // A browser counts its steps from `min`, so the ends must be steps too.
  const min = Math.ceil((minimum ?? exclusiveMinimum + 1) / step) * step;
  const max = Math.floor((maximum ?? exclusiveMaximum - 1) / step) * step;
  return { min: isNaN(min) ? undefined : min, max: isNaN(max) ? undefined : max, step };
}

/** @param {string} name @param {string} typed @param {(event: Event) => void} write */
function textBox(name, typed, write) {
  return html`<label class="field">
    <span>${spaced(name)}</span>
    <input required autocomplete="off" dir="auto" .value=${live(typed)} @input=${write} />
  </label>`;
}

/** A phone's pad of digits has no minus, so only a range without one asks for it.
 * @param {string} name @param {Range} range @param {string} typed @param {(event: Event) => void} write */
function numberBox(name, { min, max, step }, typed, write) {
  const label =
    min === undefined || max === undefined
      ? spaced(name)
      : t("{field}: {min} to {max}", { field: spaced(name), min, max });
  return html`<label class="field">
    <span>${label}</span>
    <input required type="number" min=${min ?? nothing} max=${max ?? nothing} step=${step}
      inputmode=${min !== undefined && min >= 0 ? "numeric" : nothing} .value=${live(typed)} @input=${write} />
  </label>`;
}
