// Sets up a Python with some of the standard library imported, and answers with its memory.

const settingUp = (modules) => `
import gc, importlib
for name in ${JSON.stringify(modules)}:
    importlib.import_module(name)
gc.collect()
gc.freeze()
`;

async function takeSnapshot({ indexURL, modules }) {
  const { loadPyodide } = await import(`${indexURL}/pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, _makeSnapshot: true });
  pyodide.runPython(settingUp(modules));
  return new Blob([pyodide.makeMemorySnapshot()]);
}

onmessage = async ({ data }) => postMessage(await takeSnapshot(data).catch(() => null));
