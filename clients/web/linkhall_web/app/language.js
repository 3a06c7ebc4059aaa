// The reader's language. Write each sentence whole, as a literal in a call of `t`, `tn` or `tc`:
// that is how it gets into the catalogues. Call them when drawing, not when a module loads.

/** @typedef {Record<string, string | number | object>} Values An object is markup, from `html`. */
/** With markup in it, a sentence is a list that only a template can show.
 * @template V @typedef {V[keyof V] extends string | number ? string : unknown[]} Sentence */

const TURNS_TEXT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export let language = "en";
let digits = new Intl.NumberFormat(language, { useGrouping: false });
/** @type {{forms: Record<string, number>, forms_by_number?: number[], sentences: Record<string, string | string[]>}} */
let catalogue = { forms: {}, sentences: {} };

/** gettext's pt_BR is a browser's pt-BR. @param {string} code */
export const tagOf = (code) => code.replace("_", "-");

/** Fails if the server has no such catalogue. @param {string} code */
export async function useLanguage(code) {
  if (code === "en") catalogue = { forms: {}, sentences: {} };
  else {
    const reply = await fetch(new URL(`../../languages/${code}`, import.meta.url));
    if (!reply.ok) throw new Error(`There is no catalogue for ${code}.`);
    catalogue = await reply.json();
  }
  language = code;
  document.documentElement.lang = tagOf(code);
  digits = new Intl.NumberFormat(locale(), { useGrouping: false });
}

/** A value stands in the sentence by its name, as {name}.
 * @template {Values} [V={}] @param {string} english @param {V} [values] */
export function t(english, values) {
  return fill(forms(english)[0] || english, values);
}

/** A sentence that depends on a number, which it has as {n}.
 * @template {Values} [V={}] @param {string} one @param {string} many @param {number} n @param {V} [values]
 * @returns {Sentence<V>} */
export function tn(one, many, n, values) {
  const template = forms(one)[formOf(n)] || (n === 1 ? one : many);
  return /** @type {any} */ (fill(template, { n, ...values }));
}

/** For English with two meanings. `context` tells a translator which is meant.
 * @template {Values} [V={}] @param {string} context @param {string} english @param {V} [values] */
export function tc(context, english, values) {
  return fill(forms(`${context}\x04${english}`)[0] || english, values);
}

/** For `Intl`. Our English has no comma before an "and", and the day before the month. */
export function locale() {
  return language === "en" ? "en-GB" : tagOf(language);
}

/** As in "Ada, Bo and Cy". @param {string[]} parts */
export function listed(parts) {
  return new Intl.ListFormat(locale()).format(parts.map(isolated));
}

/** Text that cannot turn the sentence around it. @param {string} text */
export function isolated(text) {
  if (!TURNS_TEXT.test(text)) return text;
  return text.replace(/[^\n\r\u2029]+/g, (paragraph) => {
    // Its own marks are balanced, or one of them could end ours.
    let depth = 0;
    let lowest = 0;
    for (const mark of paragraph.match(/[\u2066-\u2069]/g) ?? []) {
      depth += mark === "\u2069" ? -1 : 1;
      lowest = Math.min(lowest, depth);
    }
    return "\u2068".repeat(1 - lowest) + paragraph + "\u2069".repeat(1 + depth - lowest);
  });
}

/** As the catalogue's formula has it. That says nothing of a fraction or a negative number.
 * @param {number} n */
function formOf(n) {
  const listed = catalogue.forms_by_number?.[n < 100 ? n : 100 + (n % 100)];
  return listed ?? catalogue.forms[new Intl.PluralRules(locale()).select(n)];
}

/** @param {string} key */
function forms(key) {
  return Object.hasOwn(catalogue.sentences, key) ? [catalogue.sentences[key]].flat() : [];
}

/** @template {Values} V @param {string} template @param {V} [values] */
function fill(template, values) {
  const parts = template.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = values?.[part];
    if (typeof value === "object") return value;
    return typeof value === "number" ? digits.format(value) : isolated(String(value));
  });
  const plain = parts.every((part) => typeof part === "string");
  return /** @type {Sentence<V>} */ (plain ? parts.join("") : parts);
}
