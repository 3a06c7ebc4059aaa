// Shows the server's Web Push messages. It has no `fetch` listener, and so caches nothing.

const ANSWER_MS = 500; // a tab that is asleep gives none

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { match, title, text } = event.data.json();
  // A match has one notification at most, so its end takes the place of "It is your move".
  const details = { body: text, tag: match, icon: "icon-192.png", data: match };
  event.waitUntil(self.registration.showNotification(title, details));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showMatch(event.notification.data));
});

async function showMatch(id) {
  const address = new URL(`../#/m/${id}`, location.href).href;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const tab = tabs[(await Promise.all(tabs.map(addressOf))).indexOf(address)];
  return tab ? tab.focus() : self.clients.openWindow(address);
}

// A tab's `url` here does not say which screen it shows now, so `app/parts/push.js` is asked.
function addressOf(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("address", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
  });
}
