// Most of a start goes into setting Python up, which ends the same way every time. So the device
// does it once and keeps the interpreter's memory. All of this is optional: no failure here counts.

const SITE = new URL("..", import.meta.url).href;
const CACHE = `outfox snapshot ${SITE}`;
const ROOM_BYTES = 300e6; // Ten times its size: saved games come first.

// The memory fits only this Pyodide, and what the browser could do when it was made.
const keyFor = (indexURL) => `${indexURL}/snapshot?${encodeURIComponent(navigator.userAgent)}`;
const find = async (indexURL) => caches.match(keyFor(indexURL), { cacheName: CACHE });

export async function dropSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is forbidden, so there is none.
  }
}

// Starts reading at once, and gives what stands in for Pyodide's `loadPyodide`.
export function pyodideLoader(indexURL) {
  const pyodideModule = import(`${indexURL}/pyodide.mjs`);
  let reading = find(indexURL)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);

  return async (options) => {
    const [{ loadPyodide }, memory] = await Promise.all([pyodideModule, reading]);
    reading = undefined; // It is 30 MB, so neither we nor Pyodide's options may hold on to it.
    if (memory) {
      try {
        const pyodide = await loadPyodide({ ...options, indexURL, _loadSnapshot: memory });
        delete pyodide._api.config._loadSnapshot;
        pyodide.runPython("import random; random.seed()"); // Or every visit gets the same dice.
        return pyodide;
      } catch {
        await dropSnapshot();
      }
    }
    return loadPyodide({ ...options, indexURL });
  };
}

// Resolves to whether there is a snapshot now. `modules` are imported before it is taken.
export async function keepSnapshot(indexURL, modules) {
  let worker;
  try {
    if (await find(indexURL)) return true;
    await dropSnapshot();
    const { quota, usage } = await navigator.storage.estimate();
    if (quota - usage < ROOM_BYTES) return false;
    worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ indexURL, modules });
    const { data } = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror });
    });
    if (!data) return false;
    await (await caches.open(CACHE)).put(keyFor(indexURL), new Response(data));
    return true;
  } catch {
    return false;
  } finally {
    worker?.terminate();
  }
}
