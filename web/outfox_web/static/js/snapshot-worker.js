// Sets up a Python with some of the standard library imported, and answers with its memory.

import { Download } from "./download.js";
import { loadInterpreter, runtimeFiles } from "./interpreter.js";

const settingUp = (modules) => `
import gc, importlib
for name in ${JSON.stringify(modules)}:
    importlib.import_module(name)
gc.collect()
gc.freeze()
`;

async function takeSnapshot({ release, modules }) {
  const files = await new Download(runtimeFiles(release)).finish();
  const pyodide = await loadInterpreter(release, files, { _makeSnapshot: true });
  pyodide.runPython(settingUp(modules));
  return new Blob([pyodide.makeMemorySnapshot()]);
}

onmessage = async ({ data }) => postMessage(await takeSnapshot(data).catch(() => null));
