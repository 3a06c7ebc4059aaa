// The server's refusals are worded for programs too, so some name a field. A player gets its label.

import { t } from "./language.js";
import { capital, spaced } from "./wording.js";

/** @import { LinkhallError } from "linkhall-client" */

/** As in "red: the deck has 20 red cards, not 30." */
const LEADING_FIELDS = /^[a-z_.]+(?:, [a-z_.]+)*: /;

/** @param {LinkhallError} error */
export function inPlayersWords({ code, problem, message: own }) {
  const message = problem?.detail ?? own;
  if (code === "invalid_rules") return capital(message.replace(LEADING_FIELDS, ""));
  const field = code === "invalid" && problem?.params?.field;
  if (typeof field !== "string" || !field) return message;
  return message.replace(field, () => t("“{label}”", { label: labelOf(field) }));
}

/** A form's fields have the API's names. @param {string} field */
function labelOf(field) {
  const shown = document.getElementsByName(field)[0]?.closest("label")?.querySelector("span");
  /** @type {Record<string, string>} */
  const typed = { text: t("Your text"), word: t("Your word"), note: t("Your note") };
  const label = shown?.textContent ?? typed[field] ?? spaced(field.split(".").at(-1) ?? field);
  return label.replace(/ \(.*/, "");
}
