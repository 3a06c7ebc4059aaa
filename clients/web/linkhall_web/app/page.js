// Draws the present screen. Screens are plain functions of their state: change it, then `redraw()`.

import { html, keyed, render } from "../vendor/lit-html/lit-html.js";
import { guarded, pressing } from "./taps.js";

export * from "../vendor/lit-html/lit-html.js";

/**
 * @typedef {object} Screen
 * @property {() => unknown} draw
 * @property {() => string} title
 * @property {() => void} [close]
 */

/** @type {Screen | undefined} */
let screen;
let due = false;
const revealed = new WeakSet();
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {Screen} next */
export function show(next) {
  const first = !screen;
  screen?.close?.();
  screen = next;
  paint();
  scrollTo(0, 0);
  if (!first) focus("h1");
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(paint);
}

/** A module that is fetched when a screen first asks for it, and is undefined until it is here.
 * @template T @param {() => Promise<T>} fetch */
export function onDemand(fetch) {
  /** @type {T | undefined} */
  let module;
  /** @type {unknown} */
  let fetching;
  return () => {
    fetching ??= fetch().then(
      (fetched) => ((module = fetched), redraw()),
      () => (fetching = undefined),
    );
    return module;
  };
}

/** Fetches a file of `styles/` that index.html leaves out, once. It ends when the styles apply.
 * @param {string} name */
export function loadStyles(name) {
  if (!styles.has(name)) {
    const href = `web/styles/${name}.css`;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    loaded.catch(() => styles.delete(name));
    styles.set(name, loaded);
    document.head.append(link);
  }
  return styles.get(name);
}

/** A module, once the styles that it draws with are here too. The two are fetched side by side.
 * @template T @param {Promise<T>} module @param {string} name */
export async function withStyles(module, name) {
  return (await Promise.all([module, loadStyles(name)]))[0];
}

function paint() {
  due = false;
  if (!screen) return;
  const focused = document.activeElement;
  const drawing = html`${keyed(screen, screen.draw())}`;
  guarded(() => render(drawing, element("#page")));
  document.title = screen.title();
  // A move often removes the button that made it. The keyboard then goes on from the table's top.
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
    focus("[data-refocus]") || focus("h1");
  }
  document.querySelectorAll("[data-reveal]").forEach(reveal);
}

/** Scrolls a new element to the middle of its own box, once. The box of `data-reveal="page"` is
 * the window. @param {Element} target */
function reveal(target) {
  if (revealed.has(target)) return;
  if (target.getAttribute("data-reveal") === "page") {
    revealed.add(target);
    target.closest("details")?.setAttribute("open", "");
    target.scrollIntoView({ block: "center" });
    return;
  }
  const box = target.closest("[data-scrolls]");
  if (!box) return;
  revealed.add(target);
  const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollBy(
    inner.x - outer.x + (inner.width - outer.width) / 2,
    inner.y - outer.y + (inner.height - outer.height) / 2,
  );
}

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Whether the keyboard writes into a field. */
export function typing() {
  return Boolean(document.activeElement?.matches(":read-write"));
}

/** Only the player's own press takes the focus from a field. @param {string} selector */
export function focus(selector) {
  const target = document.querySelector(selector);
  if (target instanceof HTMLElement && (!typing() || pressing())) {
    target.focus({ preventScroll: true });
  }
  return target !== null;
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const region = element("#announcements");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > 20) region.children[0].remove();
}

/** A listener that redraws after it has run. @param {(event: Event) => unknown} change */
export function act(change) {
  return (/** @type {Event} */ event) => {
    change(event);
    redraw();
  };
}

/** A form's listener. @param {(fields: FormData, form: HTMLFormElement) => unknown} handle */
export function submitted(handle) {
  return act((event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    handle(new FormData(form), form);
  });
}

/** What the field that fired an event holds. @param {Event} event */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
