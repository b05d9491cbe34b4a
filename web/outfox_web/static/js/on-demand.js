// Files that only some players need. Each is stored at its first use, beside the rest of the site,
// and the service worker then keeps it up to date.

import { inSite } from "./download.js";

const CACHE = `outfox ${inSite("")}`;

// Gives what Python imports as `outfox_files`.
export function onDemandFiles({ onDemand }) {
  async function fetchAndStore(name) {
    const { path, integrity } = onDemand[name];
    const response = await fetch(inSite(path), { integrity });
    try {
      const cache = await caches.open(CACHE);
      const key = `${inSite(path)}?${encodeURIComponent(integrity)}`;
      if (!(await cache.match(key))) await cache.put(key, response.clone());
    } catch {
      // Storage is forbidden or full. The file still serves for this visit.
    }
    return response;
  }

  return {
    read: async (name) => (await fetchAndStore(name)).arrayBuffer(),
    importModule: async (name) => {
      await fetchAndStore(name);
      return import(inSite(onDemand[name].path));
    },
  };
}
