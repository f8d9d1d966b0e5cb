// Keeps one whole release on the device, and serves the page from it.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. The picture reader's files are kept only for those who have used it. */
declare const RELEASE: { id: string; files: string[]; reader: string[] };

// Other pages of the same host share the cache storage.
const prefix = `tutor ${self.registration.scope} `;
const cacheName = prefix + RELEASE.id;
/** An empty entry of a cache, which says that the next release should keep the reader too. */
const USES_READER = "uses-reader";

async function keepReader(): Promise<void> {
  const cache = await caches.open(cacheName);
  if (await cache.match(USES_READER)) return;
  await cache.addAll(RELEASE.reader);
  await cache.put(USES_READER, new Response());
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  // Some hosts redirect index.html to its folder. Only that file keeps its name from one release to the next.
  const request = (file: string) => (file === "index.html" ? new Request("./", { cache: "reload" }) : file);
  await cache.addAll(RELEASE.files.map(request));
  if (await caches.match(USES_READER)) await keepReader();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "keep-reader" && event.waitUntil(keepReader()));
self.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

export {};
