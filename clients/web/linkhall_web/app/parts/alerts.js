// A sound and a notification for a move that awaits you in a hidden tab.

import { t } from "../language.js";
import { html, live, redraw } from "../page.js";
import { load, save } from "../storage.js";
import { refusal } from "./frame.js";

/** @type {AudioContext | undefined} */
let audio;
let problem = false;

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

/** @param {string} title @param {string} [body] */
function notify(title, body) {
  const notification = new Notification(title, { body, icon: "web/icon.svg" });
  notification.onclick = () => window.focus();
  document.addEventListener("visibilitychange", () => notification.close(), { once: true });
}

/** @param {string} heading Of the match. */
export function alertPlayer(heading) {
  if (load("sound", false)) chime();
  if (load("notification", false)) notify(t("Your move"), heading);
}

/** Plain http may not notify, and a phone's browser may grant it and then throw. */
async function tryNotification() {
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Not allowed.");
  notify(t("Notifications are on."));
}

/** @param {string} key @param {string} label @param {() => unknown} sample */
function choice(key, label, sample) {
  const change = async () => {
    const wanted = !load(key, false);
    save(key, wanted || null);
    problem = false;
    try {
      if (wanted) await sample();
    } catch {
      save(key, null);
      problem = true;
    }
    redraw();
  };
  return html`<label class="tick-box">
    <input type="checkbox" .checked=${live(load(key, false))} @change=${change} />${label}
  </label>`;
}

export function alertChoices() {
  return html`${choice("sound", t("Play a sound"), chime)}
    ${choice("notification", t("Show a notification"), tryNotification)}
    ${refusal(problem ? t("This browser does not allow that here.") : "")}`;
}
