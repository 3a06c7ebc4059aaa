// Web Push: notifications that come also when the page is closed.

import { hall } from "../api.js";
import { keysOf } from "../keys.js";
import { language } from "../language.js";

// The page's policy lets only a vouched-for address become a script.
const trust = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("push-worker", {
  createScriptURL: () => "web/push-worker.js",
});

// At a tap on a notification, the worker asks each tab what it shows.
navigator.serviceWorker?.addEventListener("message", ({ ports }) =>
  ports[0].postMessage(location.href),
);

/** @type {Promise<string | null> | undefined} */
let serverKey;

function pushKey() {
  serverKey ??= hall.server().then(({ push_key }) => push_key);
  return serverKey.catch((error) => ((serverKey = undefined), Promise.reject(error)));
}

/** What keeps Web Push from working here, if anything does. */
export async function obstacle() {
  if (!isSecureContext) return "http";
  if (!(await pushKey())) return "server";
  if ("PushManager" in window && "serviceWorker" in navigator) return null;
  return "standalone" in navigator && !navigator.standalone ? "home screen" : "browser";
}

async function pushManager() {
  const worker = trust?.createScriptURL("") ?? "web/push-worker.js";
  const registration = await navigator.serviceWorker.register(worker);
  const starting = registration.active ? null : (registration.installing ?? registration.waiting);
  while (starting && !["activated", "redundant"].includes(starting.state))
    await new Promise((next) => starting.addEventListener("statechange", next, { once: true }));
  return registration.pushManager;
}

/** @param {string} id */
function seatsIn(id) {
  return keysOf(id).seats.map(({ token }) => hall.match(id, token));
}

/** Asking again does no harm, and brings the language up to date. @param {string} id */
export async function subscribe(id) {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: await pushKey() };
  const subscription = await manager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await manager.getSubscription())?.unsubscribe(); // it was for a key of earlier days
    return manager.subscribe(options);
  });
  await Promise.all(
    seatsIn(id).map((seat) => seat.subscribeToPush(subscription, { lang: language })),
  );
}

/** For every match. The server hears of the others from the push service. @param {string} id */
export async function unsubscribe(id) {
  const subscription = await (await pushManager()).getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await Promise.all(seatsIn(id).map((seat) => seat.unsubscribeFromPush(subscription.endpoint)));
}
