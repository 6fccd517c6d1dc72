// The offline cache. A build's files lie in a folder named after their contents, so a page can
// only ask for files of its own build, and a new worker may take over at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ build: string, files: Record<string, string> }} The build hook fills this in. */
const SITE = { build: "", files: {} };

const HOME = worker.registration.scope;
// Sites under different sub-paths share one origin's caches.
const FAMILY = `bullpen ${HOME} `;
const CACHE = FAMILY + SITE.build;

/** Stores the whole build, or nothing if the host is halfway through a deployment. */
async function storeBuild() {
  const page = await (await fetch(HOME, { cache: "reload" })).text();
  if (!page.includes(SITE.build)) throw new Error("The host serves the page of another build.");
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url);
  const missing = Object.entries(SITE.files).filter(([path]) => !stored.includes(HOME + path));
  /** @param {RequestCache} mode For the build's own files, which never change. */
  const addFiles = (mode) =>
    cache.addAll(
      missing.map(([path, integrity]) => new Request(path, { integrity, cache: path.startsWith(SITE.build) ? mode : "reload" })),
    );
  // The page has just downloaded most of them. The browser may also have kept an error, though.
  await addFiles("force-cache").catch(() => addFiles("reload"));
  // A response of our own: browsers refuse to navigate to one that was redirected.
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function install() {
  await storeBuild();
  await worker.skipWaiting();
}

/** Any other site of the same origin can delete the cache. The page is stored last, so it stands for the whole. */
async function storeBuildIfLost() {
  if (!(await caches.match(HOME, { cacheName: CACHE }))) await storeBuild().catch(() => {});
}

async function takeOver() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(SITE.build);
}

/**
 * An older build is needed for as long as a tab may be running it. So it goes only when a page of
 * this build says that it has started, and is the only one.
 * @param {ExtendableMessageEvent} started
 */
async function dropOlderBuilds({ data: build, source }) {
  const others = (await worker.clients.matchAll()).filter(({ id }) => id !== /** @type {Client} */ (source).id);
  if (build !== SITE.build || others.length > 0) return;
  // Caches are listed oldest first; one after ours belongs to a build that is installing.
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    if (name.startsWith(FAMILY)) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function answer(request, url) {
  return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlderBuilds(event).then(storeBuildIfLost)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !url.startsWith(HOME)) return;
  event.respondWith(answer(event.request, url));
});
