// Styles that only a part which loads on demand needs.

/** Ends when they apply, or have failed to come. @param {string} name */
export function loadStyles(name) {
  const href = new URL(`../../styles/${name}.css`, import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((done) => (link.onload = link.onerror = done));
}
