// The files that service-worker.js keeps, by their entries in the page's `release`. Reading them
// here is quicker than fetching them through it, and works in workers that it does not serve.

export const inSite = (path) => new URL(`../${path}`, import.meta.url).href;

const CACHE = `outfox ${inSite("")}`;
const keyOf = ({ path, integrity }) => `${inSite(path)}?${encodeURIComponent(integrity)}`;

export async function storedBlob(file) {
  try {
    const response = await caches.match(keyOf(file), { cacheName: CACHE });
    return await response?.blob();
  } catch {
    return undefined; // Storage is forbidden.
  }
}

export async function store(file, content) {
  const type = file.path.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  try {
    const cache = await caches.open(CACHE);
    await cache.put(keyOf(file), new Response(content, { headers: { "Content-Type": type } }));
  } catch {
    // Storage is forbidden or full. The file still serves for this visit.
  }
}
