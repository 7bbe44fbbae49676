// Keeps the page's own files, so that a reload with the server gone still shows the help lines.
// Conversations are never stored here.

const CACHE = "bedside.1";
const PATIENCE_MS = 4000;
const isPageFile = (url) =>
  url.origin === location.origin && (url.pathname === "/chat" || url.pathname.startsWith("/static/"));

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", (event) => {
  const files = event.data.filter((url) => isPageFile(new URL(url)));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([...new Set(files)])));
});

self.addEventListener("fetch", (event) => {
  if (isPageFile(new URL(event.request.url))) event.respondWith(freshOrKept(event.request));
});

async function freshOrKept(request) {
  const kept = await caches.match(request, { ignoreSearch: true });
  if (!kept) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const fresh = fetch(request).then((response) => (response.ok ? response : kept), () => kept);
  return Promise.race([fresh, late]);
}
