// A service worker: with no signal, a captain's pages come from copies on the phone. keep.js says which to keep.
const CACHE = `matador:${location.pathname}`;
const PLAN = "plan";
const PATIENCE_MS = 6000;
const FRESH_MS = 10 * 60 * 1000;
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;
const NIGHT_ENDS_MS = 6 * 60 * 60 * 1000;

// A page that came from a copy must not wait all over again for each of its scripts.
let cutOffAt = 0;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(keep(event.data)));

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isPage = url.startsWith(`${registration.scope}captain/`) || url.startsWith(`${registration.scope}link/`);
  if (method === "GET" && isPage) event.respondWith(page(event.request));
  else if (method === "GET" && isPartOfAPage(url)) event.respondWith(file(event.request));
});

const isPartOfAPage = (url) =>
  ["/static/league/", "/colours/"].some((folder) => url.startsWith(location.origin + folder)) ||
  (url.startsWith(`${registration.scope}files/`) && url.endsWith(".webp"));
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true, ignoreSearch: true });
const keptPlan = async () => (await kept(PLAN))?.json();
const ageOf = (copy) => Date.now() - Date.parse(copy?.headers.get("Date"));
const inTime = (reply) => Promise.race([reply, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).catch(() => {});

// A wifi login page answers for any address.
const isMatadors = (reply) => reply?.headers.has("X-Matador");
const isFile = (reply) => reply?.ok && !reply.headers.get("Content-Type")?.includes("html");

async function keep(plan) {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (ageOf(await cache.match(request, { ignoreVary: true })) > KEPT_MS) await cache.delete(request, { ignoreVary: true });
  }
  for (const url of plan.files) {
    const reply = await fetch(url);
    if (isFile(reply)) await cache.put(url, reply);
  }
  const isSameLanguage = (await keptPlan())?.language === plan.language;
  for (const url of new Set([plan.shown, plan.list, ...plan.matches.map((match) => match.url)])) {
    if (isSameLanguage && ![plan.shown, plan.list].includes(url) && ageOf(await kept(url)) < FRESH_MS) continue;
    const reply = await fetch(`${url}?lang=${plan.language}`, { headers: { "X-Matador-Copy": "1" } });
    if (reply.ok && isMatadors(reply)) await cache.put(url, reply);
  }
  await cache.put(PLAN, new Response(JSON.stringify(plan)));
}

async function page(request) {
  const fresh = fetch(request);
  const reply = await inTime(fresh);
  const isEntrance = /\/(captain|link)\/$/.test(new URL(request.url).pathname);
  if (isMatadors(reply) && reply.status === 403) await caches.delete(CACHE); // the link was revoked
  if ((isMatadors(reply) && reply.status < 500) || (isEntrance && reply?.type === "opaqueredirect")) {
    cutOffAt = 0;
    return reply;
  }
  cutOffAt = Date.now();
  return (!isEntrance && (await kept(request))) || (await wayIn(request, isEntrance)) || fresh;
}

// The link opens tonight's match. Anything else that is not kept leads to the list of what is.
async function wayIn(request, isEntrance) {
  const plan = await keptPlan();
  if (!plan || new URL(request.url).pathname === plan.list) return null;
  const tonight = new Date(Date.now() - NIGHT_ENDS_MS);
  const day = [tonight.getFullYear(), tonight.getMonth() + 1, tonight.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
  const match = isEntrance && plan.matches.find((each) => each.day === day);
  // The empty fragment replaces the link's own, which holds its secret.
  return Response.redirect(`${match?.url ?? plan.list}#`);
}

async function file(request) {
  const copy = await kept(request);
  if (copy && Date.now() - cutOffAt < PATIENCE_MS) return copy;
  const fresh = fetch(request);
  const reply = await inTime(fresh);
  return isFile(reply) ? reply : copy ?? fresh;
}
