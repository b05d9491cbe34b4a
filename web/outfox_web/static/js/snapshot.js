// Most of a start goes into setting Python up, which ends the same way every time. So the device
// does it once and keeps the interpreter's memory. All of this is optional: no failure here counts.

import { loadInterpreter } from "./interpreter.js";

const SITE = new URL("..", import.meta.url).href;
const CACHE = `outfox snapshot ${SITE}`;

// The memory fits only this Pyodide, this Python code, and what the browser could do at the time.
const keyFor = ({ folders: { pyodide, library, page } }) =>
  `${SITE}${pyodide}/${library}/${page}?${encodeURIComponent(navigator.userAgent)}`;
const find = async (release) => caches.match(keyFor(release), { cacheName: CACHE });

async function answerOf(script, message) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  try {
    worker.postMessage(message);
    const { data } = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror });
    });
    return data;
  } finally {
    worker.terminate();
  }
}

async function read(response) {
  const isInWorker = !globalThis.document;
  return isInWorker ? response.arrayBuffer() : answerOf("reading-worker.js", await response.blob());
}

export async function dropSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is forbidden, so there is none.
  }
}

// Starts Pyodide once its files are `downloaded`, from the snapshot if there is one.
export async function startInterpreter(release, downloaded, options = {}) {
  const reading = find(release)
    .then((response) => response && read(response))
    .catch(() => undefined);
  const [files, memory] = await Promise.all([downloaded, reading]);
  if (memory) {
    try {
      const pyodide = await loadInterpreter(release, files, { ...options, _loadSnapshot: memory });
      delete pyodide._api.config._loadSnapshot; // It is 30 MB.
      pyodide.runPython("import random; random.seed()"); // Or every visit gets the same dice.
      return pyodide;
    } catch {
      await dropSnapshot();
    }
  }
  return loadInterpreter(release, files, options);
}

// Resolves to whether there is a snapshot now. `modules` are imported before it is taken.
export async function keepSnapshot(release, modules) {
  try {
    if (await find(release)) return true;
    await dropSnapshot();
    const data = await answerOf("snapshot-worker.js", { release, modules });
    if (!data) return false;
    await (await caches.open(CACHE)).put(keyFor(release), new Response(data));
    return true;
  } catch {
    return false;
  }
}
