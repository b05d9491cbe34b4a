// Most of a start goes into setting Python up, which ends the same way every time. So the device
// does it once and keeps the interpreter's memory. All of this is optional: no failure here counts.

import { loadInterpreter } from "./interpreter.js";

const SITE = new URL("..", import.meta.url).href;
const CACHE = `outfox snapshot ${SITE}`;

// The memory fits only this Pyodide, this Python code, and what the browser could do at the time.
const keyFor = ({ folders: { pyodide, library, page } }) =>
  `${SITE}${pyodide}/${library}/${page}?${encodeURIComponent(navigator.userAgent)}`;
const find = async (release) => caches.match(keyFor(release), { cacheName: CACHE });

async function answerOf(script, message, { livesOn = false } = {}) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  try {
    worker.postMessage(message);
    const { data } = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror, onmessageerror: onerror });
    });
    return data;
  } finally {
    worker.onmessage = worker.onerror = worker.onmessageerror = null; // They hold the answer.
    if (!livesOn) worker.terminate();
  }
}

// Resolves to `{ runtime, memory }` or null. The browser stores Python's machine code as that
// gets faster, but only while the worker that compiled it is alive.
export const readInWorker = (release) =>
  answerOf("reading-worker.js", release, { livesOn: true }).catch(() => null);

export const readSnapshot = (release) =>
  find(release)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);

export async function dropSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is forbidden, so there is none.
  }
}

// Starts Pyodide, from the snapshot's `memory` if there is one.
export async function startInterpreter(release, { runtime, memory }, options = {}) {
  if (memory) {
    try {
      const pyodide = await loadInterpreter(release, runtime, { ...options, _loadSnapshot: memory });
      delete pyodide._api.config._loadSnapshot; // It is 25 MB.
      pyodide.runPython("import random; random.seed()"); // Or every visit gets the same dice.
      return pyodide;
    } catch {
      await dropSnapshot();
    }
  }
  return loadInterpreter(release, runtime, options);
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
