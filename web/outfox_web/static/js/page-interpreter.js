// The page's Python. PyScript imports this in place of `pyodide.mjs`.

import { downloaded } from "./loading.js";
import { whenStored } from "./offline.js";
import { dropSnapshot, keepSnapshot, pyodideLoader } from "./snapshot.js";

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

export const loadPyodide = pyodideLoader(release, downloaded);

// Call once the game can be played, with the standard modules that it needed.
export async function speedUpLaterStarts(modules) {
  noteStart(false);
  await whenStored;
  const isKept = await keepSnapshot(release, modules);
  document.documentElement.dataset.snapshot = isKept ? "kept" : "none";
}
