// Files that only some players need. Each is stored at its first use, beside the rest of the site,
// and service-worker.js then keeps it up to date.

import { Download, inSite } from "./download.js";

// The cache and its keys are the service worker's.
const CACHE = `outfox ${inSite("")}`;
const keyOf = ({ path, integrity }) => `${inSite(path)}?${encodeURIComponent(integrity)}`;

// A worker that started before the service worker may not be served by it, so we look ourselves.
async function stored(file) {
  try {
    const response = await caches.match(keyOf(file), { cacheName: CACHE });
    return await response?.arrayBuffer();
  } catch {
    return undefined; // Storage is forbidden.
  }
}

async function store(file, content) {
  const type = file.path.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  try {
    const cache = await caches.open(CACHE);
    await cache.put(keyOf(file), new Response(content, { headers: { "Content-Type": type } }));
  } catch {
    // Storage is forbidden or full. The file still serves for this visit.
  }
}

async function checked(blob, integrity) {
  const address = URL.createObjectURL(blob);
  try {
    return await (await fetch(address, { integrity })).arrayBuffer();
  } finally {
    URL.revokeObjectURL(address);
  }
}

async function download(file) {
  const blobs = await new Download({ file }).finish();
  const content = await checked(blobs.file, file.integrity);
  await store(file, content);
  return content;
}

// Gives what Python imports as `outfox_files`.
export function onDemandFiles({ onDemand }) {
  const read = async (name) => (await stored(onDemand[name])) ?? download(onDemand[name]);
  return {
    has: (name) => Object.hasOwn(onDemand, name),
    read,
    importModule: async (name) => {
      await read(name);
      return import(inSite(onDemand[name].path));
    },
  };
}
