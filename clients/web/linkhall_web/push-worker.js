// Shows the server's Web Push messages. It has no `fetch` listener, and so caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { match, title, text } = event.data.json();
  // A match has one notification at most, so its end takes the place of "It is your move".
  const details = { body: text, tag: match, icon: "icon-192.png", data: match };
  event.waitUntil(self.registration.showNotification(title, details));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.data));
});

async function openMatch(id) {
  const address = new URL(`../#/m/${id}`, location.href).href;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => url === address);
  await (open ? open.focus() : self.clients.openWindow(address));
}
