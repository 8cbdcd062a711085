// A service worker: with no signal, a captain's match page comes from the phone's own copy. card.js fills it.
const CACHE = `matador:${location.pathname}`;
const PATIENCE_MS = 6000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isOurs = url.startsWith(`${registration.scope}captain/`) || url.startsWith(`${registration.scope}link/`);
  if (method === "GET" && (isOurs || url.startsWith(`${location.origin}/static/league/`))) {
    event.respondWith(freshOrKept(event.request));
  }
});

async function freshOrKept(request) {
  const fresh = fetch(request);
  const tooSlow = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    const reply = await Promise.race([fresh, tooSlow]);
    if (reply.status === 403) await caches.delete(CACHE); // the link was revoked
    return reply.status < 500 ? reply : (await kept(request)) ?? reply;
  } catch {
    return (await kept(request)) ?? fresh;
  }
}

async function kept(request) {
  const cache = await caches.open(CACHE);
  if (/\/(captain|link)\/$/.test(new URL(request.url).pathname)) {
    const last = await cache.match("last-match");
    // The empty fragment replaces the link's own, which holds its secret.
    return last && Response.redirect(`${await last.text()}#`);
  }
  return cache.match(request, { ignoreVary: true });
}
