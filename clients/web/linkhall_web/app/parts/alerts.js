// A sound and a notification for a move that awaits you while you are not looking.

import { t } from "../language.js";
import { html, live, redraw } from "../page.js";
import { load, save } from "../storage.js";
import { button, refusal } from "./frame.js";
import { linkTo } from "./invitation.js";
import { obstacle, subscribe, unsubscribe } from "./push.js";

/** @import { Table } from "../table.js" */

/** @type {AudioContext | undefined} */
let audio;
let problem = false;
/** @type {"unknown" | "push" | "failed" | NonNullable<Awaited<ReturnType<typeof obstacle>>>} */
let reach = "unknown";
/** The choices that are being carried out, which a second tap must not undo. */
const changing = new Set();

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const now = audio.currentTime;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio)];
  tone.frequency.setValueAtTime(880, now + 0.15);
  volume.gain.setValueAtTime(0.2, now).exponentialRampToValueAtTime(0.001, now + 0.7);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.7);
}

/** @param {string} title @param {NotificationOptions} [details] */
function notify(title, details) {
  const notification = new Notification(title, { icon: "web/icon.svg", ...details });
  notification.onclick = () => window.focus();
  document.addEventListener("visibilitychange", () => notification.close(), { once: true });
}

/** @param {string} id @param {string} heading Of that match. */
export function alertPlayer(id, heading) {
  if (load("sound", false)) chime();
  // A pushed message has the same tag, and so takes this one's place. A phone shows only that one.
  if (load("notification", false) && !load("push only", false))
    notify(t("Your move"), { body: heading, tag: id });
}

/** Whoever has asked for notifications gets them in each match. @param {Table} table */
export async function keepSubscribed({ view }) {
  try {
    reach = (await obstacle()) ?? "push";
    if (reach === "push" && load("notification", false)) await subscribe(view.id);
  } catch {
    reach = "failed";
  }
  redraw();
}

/** Plain http may not notify, and a phone's browser may grant it and then throw.
 * @param {Table} table */
async function turnOn(table) {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Not allowed.");
  await keepSubscribed(table);
  try {
    notify(t("Notifications are on."));
  } catch (error) {
    if (reach !== "push") throw error;
    save("push only", true);
  }
}

/** @param {Table} table */
async function turnOff({ view }) {
  if (!(await obstacle())) await unsubscribe(view.id);
}

/** @param {string} key @param {string} label @param {() => unknown} on @param {() => unknown} [off] */
function choice(key, label, on, off) {
  const change = async () => {
    if (changing.has(key)) return redraw();
    const wanted = !load(key, false);
    save(key, wanted || null);
    problem = false;
    changing.add(key);
    try {
      await (wanted ? on() : off?.());
    } catch {
      save(key, null);
      problem = wanted;
    }
    changing.delete(key);
    redraw();
  };
  return html`<label class="tick-box">
    <input type="checkbox" .checked=${live(load(key, false))} @change=${change} />${label}
  </label>`;
}

function sentenceOnReach() {
  return {
    unknown: "",
    push: t("Notifications reach you also when this page is closed."),
    http: t("Without https, alerts work only while this page is open."),
    server: t("This server sends no notifications, so alerts work only while this page is open."),
    browser: t("In this browser, alerts work only while this page is open."),
    failed: t("Push could not be set up, so for now alerts work only while this page is open."),
    "home screen": t("This device shows notifications only if Linkhall is on its Home Screen."),
  }[reach];
}

/** The page must be loaded with the seat in its address, for the icon to get it.
 * @param {Table} table */
function goToHomeScreenGuide(table) {
  history.replaceState(null, "", linkTo(table, "/app", table.match.token));
  location.reload();
}

/** @param {Table} table */
export function alertChoices(table) {
  table.picks("reach", null, () => void keepSubscribed(table));
  const [on, off] = [() => turnOn(table), () => turnOff(table)];
  const notification =
    reach === "home screen"
      ? button(t("Add to the Home Screen"), () => goToHomeScreenGuide(table), "small")
      : choice("notification", t("Show a notification"), on, off);
  return html`${choice("sound", t("Play a sound"), chime)} ${notification}
    <p class="quiet" role="status">${sentenceOnReach()}</p>
    ${refusal(problem ? t("This browser does not allow that here.") : "")}`;
}
