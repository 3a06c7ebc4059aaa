// Small pieces of text that are alike in every language.

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from the API, such as `turn_seconds`, as a label. @param {string} name */
export function spaced(name) {
  return capital(name.replaceAll("_", " "));
}

/** @param {number} low @param {number} high */
export function range(low, high) {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** A match's id as it is said aloud. @param {string} id */
export function spokenCode(id) {
  return `${id.slice(0, 5)}-${id.slice(5)}`;
}

/** A story's own name comes before its match's title. @param {import("linkhall").View} view */
export function titleOf({ title, state }) {
  return (state?.game === "rise" && state.names.story) || title;
}
