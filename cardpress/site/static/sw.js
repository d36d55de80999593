// Keeps opened pages for use offline. The network always comes first, and a new deployment
// fetches every kept file again, so last term's files are never served in its place.

const worker = /** @type {any} */ (self);
const FAMILY = `cardpress ${worker.registration.scope} `;
const CACHE = `${FAMILY}$VERSION`;
// How long a bad connection gets before a kept copy is used.
const PATIENCE = 5000;

/** @param {string} url */
const keyOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} url */
const isKept = (url) =>
  url.startsWith(worker.registration.scope) && !/\.pdf$|\/\.[^/]*$/.test(keyOf(url));

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache", redirect: "manual" });
  if (response.ok) await (await caches.open(CACHE)).put(keyOf(url), response.clone());
  return response;
}

/** @param {string} url */
async function answer(url) {
  const kept = await (await caches.open(CACHE)).match(keyOf(url));
  if (!kept) return refresh(url);
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([refresh(url).catch(() => kept), slow]);
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function renew() {
  for (const name of await olderCaches()) {
    const requests = await (await caches.open(name)).keys();
    await Promise.allSettled(requests.map((request) => refresh(request.url)));
  }
  await worker.skipWaiting();
}

async function takeOver() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A first visit loads before there is a worker, so the page names its files. @param {string} url */
async function keep(url) {
  const cache = await caches.open(CACHE);
  if (isKept(url) && !(await cache.match(keyOf(url)))) await refresh(url);
}

/** @type {Record<string, (event: any) => void>} */
const handlers = {
  install: (event) => event.waitUntil(renew()),
  activate: (event) => event.waitUntil(takeOver()),
  message: (event) => event.waitUntil(Promise.allSettled(event.data.map(keep))),
  fetch(event) {
    const { method, url } = event.request;
    if (method === "GET" && isKept(url)) event.respondWith(answer(url));
  },
};
for (const [name, handler] of Object.entries(handlers)) worker.addEventListener(name, handler);
