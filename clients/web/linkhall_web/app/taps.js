// One tap, one move. A finger is aimed at what the eye saw a moment ago, so a tap is dropped if
// another control, or this one with another meaning, has only just left that spot.

const REACTION_MS = 350;
const CONTROLS = "button:enabled, a, summary";

/** @type {{at: number, control: Element, meaning: string, box: DOMRect}[]} */
let seen = [];
/** @type {Map<Element, string>} The controls whose command is on its way, and what they meant. */
const busy = new Map();
/** @type {{event: Event, control: Element | null} | undefined} */
let press;

/** Whether this code runs because the player is pressing something. */
export const pressing = () => Boolean(press?.event.eventPhase);

/** In a new round the same words are another move, unless they only pick. @param {Element} control */
function meaningOf(control) {
  const round = !control.ariaPressed && control.closest("[data-round]")?.getAttribute("data-round");
  return `${control.ariaLabel ?? control.textContent} ${round}`;
}

/** @param {Iterable<Element>} controls @param {string} [meaning] */
function remember(controls, meaning) {
  const at = performance.now();
  seen = seen.filter((old) => old.at > at - 10 * REACTION_MS); // a slow phone gets its taps late
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    seen.push({ at, control, meaning: meaning ?? meaningOf(control), box });
  }
}

/** @param {MouseEvent} tap @param {Element} control */
function isStray({ x, y, timeStamp }, control) {
  const there = seen.filter(
    ({ at, box }) =>
      at > timeStamp - REACTION_MS && x > box.x && x < box.right && y > box.y && y < box.bottom,
  );
  const meaning = meaningOf(control);
  // Controls can overlap, so it is enough that this one was among them each time.
  const same = there.filter((old) => old.control === control && old.meaning === meaning);
  return there.some((old) => !old.meaning || !same.some(({ at }) => at === old.at));
}

/** Changes the page, and notes where its controls were. @param {() => void} change */
export function guarded(change) {
  // What a player's own press changes elsewhere is no surprise.
  if (!pressing()) remember(document.querySelectorAll(CONTROLS));
  change();
  for (const [control, meant] of busy) if (meaningOf(control) !== meant) release(control);
}

/** The control that is being pressed looks busy, and takes no tap, until the request ends.
 * @template T @param {Promise<T>} request */
export function underWay(request) {
  const control = pressing() && press?.control;
  if (!control) return request;
  busy.set(control, meaningOf(control));
  control.ariaBusy = control.ariaDisabled = "true";
  return request.finally(() => release(control));
}

/** @param {Element} control */
function release(control) {
  if (!busy.delete(control)) return;
  control.ariaBusy = control.ariaDisabled = null;
  remember([control], ""); // that move is made, so nothing here means the same
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  press = { event, control };
  if (!control || !event.detail) return; // a key goes to the focus, not to a spot
  if (busy.has(control) || isStray(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else remember([control]);
}

addEventListener("click", onClick, true);
addEventListener("submit", (event) => (press = { event, control: event.submitter }), true);
