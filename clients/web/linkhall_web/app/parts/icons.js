// Line icons, and the star.

import { html } from "../page.js";

export const STAR = "M12 1.5l3.2 6.7 7.3 1-5.3 5.1 1.3 7.2L12 18l-6.5 3.5 1.3-7.2L1.5 9.2l7.3-1z";

const PATHS = {
  theme: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
  help: "M8.5 8.5a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.5-1.8 3M12 19v.1",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3q-8 9 0 18 8-9 0-18",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  up: "M6 14l6-6 6 6",
  back: "M14 6l-6 6 6 6",
  forward: "M10 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  warning: "M12 3l10 17H2zM12 10v4M12 17v.1",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c1-7 13-7 14 0M16 4.5a3.5 3.5 0 010 6M19 15q2.5 1.5 3 5",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
};

/** @param {keyof PATHS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

export function star() {
  return html`<svg class="star" viewBox="0 0 24 24" aria-hidden="true"><path d=${STAR} /></svg>`;
}
