// The page's Python. PyScript imports this in place of `pyodide.mjs`.

import { downloaded } from "./loading.js";
import { isServedFromStore, whenStored } from "./offline.js";
import { dropSnapshot, keepSnapshot, startInterpreter } from "./snapshot.js";
import { inSite } from "./stored-files.js";

const UNDER_WAY = "outfox-starting";

const { release } = globalThis.preflight;

// Gives whether a start was under way already.
function noteStart(underWay) {
  try {
    const before = localStorage.getItem(UNDER_WAY);
    if (underWay) localStorage.setItem(UNDER_WAY, "yes");
    else localStorage.removeItem(UNDER_WAY);
    return before !== null;
  } catch {
    return false;
  }
}

// The last start never ended. If the snapshot hung or crashed the tab, it must not do so again.
if (noteStart(true)) await dropSnapshot();

// Python starts now, while PyScript is still loading.
const starting = startInterpreter(release, downloaded, {
  stderr: (line) => console.error(line),
  // A browser can keep the machine code of WebAssembly only if it has a lasting address.
  indexURL: isServedFromStore() ? inSite(release.folders.pyodide) : undefined,
});

export const loadPyodide = () => starting;

// Call once the game can be played, with the modules that it needed.
export async function speedUpLaterStarts(modules) {
  noteStart(false);
  await whenStored;
  const isKept = await keepSnapshot(release, modules);
  document.documentElement.dataset.snapshot = isKept ? "kept" : "none";
}
