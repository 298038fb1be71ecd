// The service worker. Each release keeps all its files in a cache of its own. A new release takes
// over at once and reloads nothing: an open tab finds its own release's parts in the older cache.

interface WorkerEvent {
  request: Request;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load its types for service workers beside those for pages. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** The build fills this in. */
declare const RELEASE: { version: string; files: string[] };

/** How long a poor connection may keep the user from the copy that is already here. */
const PATIENCE_MILLISECONDS = 2500;
/** Files whose names change with their content. */
const HASHED = "assets/";

const { version, files } = RELEASE;
const { scope } = self.registration;
// Several copies of the site may share an origin, and so its caches.
const prefix = `tengen ${scope} `;
const cacheName = prefix + version;

async function install(): Promise<void> {
  const requests = files.map((file) => {
    // Hosts often redirect index.html, and a browser will not show a page that was redirected.
    const address = scope + (file === "index.html" ? "" : file);
    return new Request(address, { cache: file.startsWith(HASHED) ? "default" : "no-cache" });
  });
  await (await caches.open(cacheName)).addAll(requests);
  await self.skipWaiting();
}

async function cached(address: string): Promise<Response | undefined> {
  const options = { ignoreVary: true };
  const own = await caches.match(address, { ...options, cacheName });
  return own?.redirected ? new Response(own.body, own) : (own ?? caches.match(address, options));
}

async function cacheFirst(request: Request, address: string): Promise<Response> {
  return (await cached(address)) ?? fetch(request);
}

async function networkFirst(request: Request, address: string): Promise<Response> {
  const fetching = fetch(request);
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetching, timeUp]).catch(() => undefined);
  const isServerWell = fresh !== undefined && fresh.status < 500;
  return isServerWell ? fresh : ((await cached(address)) ?? fetching);
}

/** Older releases go once no tab can be using them, and no newer one is on its way. */
async function dropOlderReleases(newTab: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (!tabs.some(({ id, url }) => id !== newTab && url.startsWith(scope))) {
    // Caches are listed in the order in which they were made.
    const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
    const older = names.slice(0, Math.max(names.indexOf(cacheName), 0));
    await Promise.all(older.map((name) => caches.delete(name)));
  }
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (request.method !== "GET" || !address.startsWith(scope)) {
    return;
  }
  const path = address.slice(scope.length) || "index.html";
  if (path.startsWith(HASHED)) {
    event.respondWith(cacheFirst(request, address));
  } else if (files.includes(path)) {
    event.respondWith(networkFirst(request, address));
  }
  if (request.mode === "navigate") {
    event.waitUntil(dropOlderReleases(event.resultingClientId));
  }
});

export {};
