// Sets up a Python with the page's modules imported, and answers with its memory.

import { Download } from "./download.js";
import { loadInterpreter, runtimeFiles, runtimeFrom } from "./interpreter.js";

// The memory cannot hold anything of the browser's, so a module that needs it is left to the page.
const settingUp = (modules) => `
import contextlib, gc, importlib, sys
sys.path.insert(0, "/page.zip")
sys.modules["js"] = None
for name in ${JSON.stringify(modules)}:
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
del sys.modules["js"], sys.path[0]
gc.collect()
gc.freeze()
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
