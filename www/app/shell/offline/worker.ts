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
/** How long a new release may take to arrive whole, before the stored one is shown once more. */
const UPDATE_MILLISECONDS = 5000;
/** Files whose names change with their content. */
const HASHED = "assets/";

const { version, files } = RELEASE;
const { scope } = self.registration;
// Several copies of the site may share an origin, and so its caches.
const prefix = `tengen ${scope} `;
const cacheName = prefix + version;

function timeUp(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));
}

async function assetsOf(page: Response | undefined): Promise<string[]> {
  const text = (await page?.clone().text()) ?? "";
  return text.match(/\bassets\/[^"]+/g) ?? [];
}

/** A host that is halfway through an update can answer with another release's page, or any page. */
async function isWhole(cache: Cache): Promise<boolean> {
  const assets = files.filter((file) => file.startsWith(HASHED));
  const replies = await Promise.all(
    assets.map((file) => cache.match(scope + file, { ignoreVary: true })),
  );
  const named = await assetsOf(await cache.match(scope, { ignoreVary: true }));
  return (
    named.every((file) => assets.includes(file)) &&
    !replies.some((reply) => reply?.headers.get("content-type")?.includes("text/html"))
  );
}

async function install(): Promise<void> {
  const requests = files.map((file) => {
    // Hosts often redirect index.html, and a browser will not show a page that was redirected.
    const address = scope + (file === "index.html" ? "" : file);
    return new Request(address, { cache: file.startsWith(HASHED) ? "default" : "no-cache" });
  });
  const cache = await caches.open(cacheName);
  await cache.addAll(requests);
  if (!(await isWhole(cache))) {
    await caches.delete(cacheName);
    throw new Error("The host does not have all of this release yet.");
  }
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

/** Resolves once a newer release is stored, or has failed to be. */
async function update(): Promise<void> {
  await self.registration.update().catch(() => undefined);
  const { installing } = self.registration;
  if (installing) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
}

/** A release is stored whole or not at all, so a page whose own files are here has all its parts. */
async function canRun(page: Response): Promise<boolean> {
  const assets = await assetsOf(page);
  const isStored = async (): Promise<boolean> =>
    (await Promise.all(assets.map((file) => cached(scope + file)))).every(Boolean);
  if (!(await isStored())) {
    await Promise.race([update(), timeUp(UPDATE_MILLISECONDS)]);
  }
  return isStored();
}

async function networkFirst(request: Request, address: string): Promise<Response> {
  const fetching = fetch(request);
  // The page counts as arrived only with its last byte.
  const arriving = fetching.then(async (reply) =>
    address === scope ? assetsOf(reply).then(() => reply) : reply,
  );
  const fresh = await Promise.race([arriving, timeUp(PATIENCE_MILLISECONDS)]).catch(
    () => undefined,
  );
  const isServerWell = fresh !== undefined && fresh.status < 500;
  const isUsable = isServerWell && (address !== scope || (await canRun(fresh)));
  return isUsable ? fresh : ((await cached(address)) ?? fetching);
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
