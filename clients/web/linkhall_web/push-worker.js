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
  // An open tab cannot serve, since its `url` here does not say which screen it shows now.
  const address = new URL(`../#/m/${event.notification.data}`, location.href);
  event.waitUntil(self.clients.openWindow(address.href));
});
