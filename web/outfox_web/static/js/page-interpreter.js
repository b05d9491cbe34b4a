// The page's Python. PyScript imports this in place of `pyodide.mjs`.

import { importPyodide } from "./interpreter.js";
import { downloadRuntime } from "./loading.js";
import { isServedFromStore, whenStored } from "./offline.js";
import { dropSnapshot, keepSnapshot, readInWorker, startInterpreter } from "./snapshot.js";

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
const wasCutShort = noteStart(true);
const startsFromStore = !wasCutShort && isServedFromStore();

async function readFiles() {
  if (wasCutShort) await dropSnapshot();
  const stored = startsFromStore && (await readInWorker(release));
  return stored || { runtime: await downloadRuntime() };
}

// Python starts now, while PyScript is still loading.
export const starting = Promise.all([readFiles(), importPyodide(release)]).then(([files]) =>
  startInterpreter(release, files, { stderr: (line) => console.error(line) }),
);

export const loadPyodide = () => starting;

// Call once the game can be played, with the modules that it needed.
export async function speedUpLaterStarts(modules) {
  noteStart(false);
  await whenStored;
  if (!startsFromStore) readInWorker(release); // So the machine code of this visit is kept too.
  const isKept = await keepSnapshot(release, modules);
  document.documentElement.dataset.snapshot = isKept ? "kept" : "none";
}
