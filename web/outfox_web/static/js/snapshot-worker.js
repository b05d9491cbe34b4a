// Sets up a Python with the page's modules imported, and answers with its memory.

import { bytesOf, Download } from "./download.js";
import { loadInterpreter, runtimeFiles } from "./interpreter.js";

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
  const files = await new Download({ ...runtimeFiles(release), page: release.files.page }).finish();
  const pyodide = await loadInterpreter(release, files, { _makeSnapshot: true });
  pyodide.FS.writeFile("/page.zip", await bytesOf(files.page));
  pyodide.runPython(settingUp(modules));
  return new Blob([pyodide.makeMemorySnapshot()]);
}

onmessage = async ({ data }) => postMessage(await takeSnapshot(data).catch(() => null));
