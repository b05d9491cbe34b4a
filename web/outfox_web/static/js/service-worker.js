// Keeps the site for offline play.
// The build adds RELEASE: { version, sequels: [part of a path], files: { path: hash } }.
//
// One cache holds every file under its path and hash. A release installs only once all of its
// files are there, so a broken deploy changes nothing, and unchanged files are not fetched again.

const SCOPE = registration.scope;
const CACHE = `outfox ${SCOPE}`;
const PAGE = "index.html";

const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(RELEASE.files[path])}`;

const storedKeys = async (cache) => (await cache.keys()).map((request) => request.url);

// All of a sequel's files are needed once the page has stored one of them, from any release.
function missingPaths(keys) {
  const unused = RELEASE.sequels.filter((sequel) => !keys.some((key) => key.includes(sequel)));
  const isNeeded = (path) => !unused.some((sequel) => path.includes(sequel));
  return Object.keys(RELEASE.files).filter((path) => isNeeded(path) && !keys.includes(keyOf(path)));
}

// A cache lists its keys in the order of their arrival, so the first of these is the page last run.
function earlierPages(keys) {
  const pages = keys.filter((key) => key.startsWith(`${SCOPE}${PAGE}?`));
  return pages.slice(0, Math.max(0, pages.indexOf(keyOf(PAGE))));
}

async function fetchPage() {
  // Some hosts add to HTML, so the page is known by its version rather than its hash.
  const response = await fetch(SCOPE + PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE.version)) throw new Error("The page belongs to another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fetchChecked(path) {
  if (path === PAGE) return fetchPage();
  const integrity = RELEASE.files[path];
  // The page has often just fetched the file, so any copy in the HTTP cache is worth a try.
  return fetch(SCOPE + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(SCOPE + path, { integrity, cache: "reload" }),
  );
}

// Compiling as a stream needs this type, which not every host sends.
function typed(path, response) {
  const headers = { "Content-Type": "application/wasm" };
  const isRight = response.headers.get("Content-Type") === headers["Content-Type"];
  return isRight || !path.endsWith(".wasm") ? response : new Response(response.body, { headers });
}

// What arrived is kept even if the rest fails, so a poor connection gets there in the end.
async function storeMissing() {
  const cache = await caches.open(CACHE);
  const missing = missingPaths(await storedKeys(cache));
  const failed = [];
  const store = async (path) => cache.put(keyOf(path), typed(path, await fetchChecked(path)));
  const storeAll = (paths) => Promise.all(paths.map((p) => store(p).catch(() => failed.push(p))));
  // On a slow line, these would hold up the files for the first hint.
  const canWait = (path) => /^(cp-sat|on-demand)-/.test(path);
  await storeAll(missing.filter((path) => !canWait(path)));
  await storeAll(missing.filter(canWait));
  if (failed.length) throw new Error(`Not stored: ${failed.join(", ")}`);
}

// Other tabs may still run an earlier release, and a later one may be waiting.
async function dropOtherReleases() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const cache = await caches.open(CACHE);
  const stored = await cache.keys();
  const shared = tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1;
  if (shared || registration.installing || registration.waiting) return;
  const ours = new Set(Object.keys(RELEASE.files).map(keyOf));
  await Promise.all(stored.filter(({ url }) => !ours.has(url)).map((key) => cache.delete(key)));
}

// A sequel may be chosen after this release was installed and before it took over. The release
// before it has that sequel's files, so it goes on running until this one has them too.
async function pageThatIsWhole(cache) {
  const keys = await storedKeys(cache);
  const [lastRun] = earlierPages(keys);
  return cache.match(lastRun && missingPaths(keys).length ? lastRun : keyOf(PAGE));
}

// Once this release has run, it may have saved what an earlier one cannot read.
async function neverGoBack() {
  const cache = await caches.open(CACHE);
  await Promise.all(earlierPages(await storedKeys(cache)).map((key) => cache.delete(key)));
}

async function stored(path) {
  const cache = await caches.open(CACHE);
  if (path === PAGE) return pageThatIsWhole(cache);
  if (Object.hasOwn(RELEASE.files, path)) return cache.match(keyOf(path));
  return cache.match(SCOPE + path, { ignoreSearch: true }); // For a tab on another release.
}

async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(SCOPE).pathname.length) || PAGE;
  const response = await stored(path).catch(() => undefined);
  if (!response) return fetch(request);
  // A script takes its address from its response, which is wrong only if it was redirected.
  return response.redirected ? new Response(response.body, response) : response;
}

// A page asks whether it can be played offline. The browser may have evicted files: mend that.
async function report(pageVersion, port) {
  const isOurs = pageVersion === RELEASE.version;
  if (isOurs) await neverGoBack().catch(() => {});
  const complete = await storeMissing().then(() => true, () => false);
  if (complete && isOurs) await dropOtherReleases();
  port.postMessage(complete);
}

addEventListener("install", (event) => event.waitUntil(storeMissing()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  event.respondWith(respond(request));
});

addEventListener("message", (event) => {
  if (event.data.takeOver) event.waitUntil(storeMissing().finally(() => skipWaiting()));
  else if (event.data.claim) event.waitUntil(clients.claim()); // After a forced reload.
  else event.waitUntil(report(event.data.pageVersion, event.ports[0]));
});
