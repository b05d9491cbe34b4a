// Sets up a Python with the page's modules imported, and answers with its memory.

import { Download } from "./download.js";
import { loadInterpreter, runtimeFiles, runtimeFrom } from "./interpreter.js";

const settingUp = (modules) => `
import sys
sys.path.insert(0, "/page.zip")
from outfox_web.snapshot import prepare
prepare(sys.path[0], ${JSON.stringify(modules)})
del sys.path[0], prepare
`;

async function takeSnapshot({ release, modules }) {
  const runtime = await runtimeFrom(await new Download(runtimeFiles(release)).finish());
  const pyodide = await loadInterpreter(release, runtime, { _makeSnapshot: true });
  pyodide.runPython(settingUp(modules));
  const memory = pyodide.makeMemorySnapshot();
  // The last quarter is zeros, as it is in a new interpreter.
  return new Blob([memory.subarray(0, memory.findLastIndex(Boolean) + 1)]);
}

onmessage = async ({ data }) => postMessage(await takeSnapshot(data).catch(() => null));
