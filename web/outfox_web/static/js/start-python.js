// Fetches the runtime and has PyScript run the page's Python.

import { takeNewest, watchReleases, whenStored } from "./offline.js";
import { onDemandFiles } from "./on-demand.js";
import { speedUpLaterStarts, starting } from "./page-interpreter.js";
import { dropSnapshot } from "./snapshot.js";
import { startSolver } from "./solver-link.js";

// What is made at the start lives for good, so later collections need not look at it.
const LAUNCH = `
import gc, sys, outfox_boot
try:
    from outfox_web.page.launch import launch
    await launch()
except BaseException:
    import traceback
    outfox_boot.failed(traceback.format_exc())
else:
    gc.freeze()
    packages = {*sys.stdlib_module_names, "outfox_engine", "outfox_solver", "outfox_web"}
    outfox_boot.started(" ".join(name for name in sys.modules if name.split(".")[0] in packages))
`;

const absolute = (path) => new URL(path, document.baseURI).href;

function addScript(folders) {
  const script = Object.assign(document.createElement("script"), { type: "py", text: LAUNCH });
  const config = { interpreter: absolute(`${folders.scripts}/page-interpreter.js`) };
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("target", "loading"); // Or else PyScript adds an element for its output.
  document.head.append(script);
}

// Resolves once the game can be played.
export async function startPython(release) {
  const { folders } = release;
  let started, failed;
  const outcome = new Promise((...settlers) => ([started, failed] = settlers));
  starting.catch(failed);

  // What the page's Python imports as `outfox_boot`.
  const bridge = {
    started, failed, startSolver, watchReleases, whenStored, takeNewest, dropSnapshot,
  };

  addScript(folders);
  const { hooks } = await import(absolute(`${folders.pyscript}/core.js`));
  // PyScript prepares these for workers of its own with eval, which the content policy forbids.
  for (const [name, callbacks] of Object.entries(hooks.worker)) {
    if (name.startsWith("on")) callbacks.clear();
  }
  hooks.main.onReady.add(({ interpreter }) => {
    globalThis.pyodide = interpreter; // For tests and benchmarks.
    interpreter.runPython("import sys; sys.path.insert(0, '/page.zip')");
    interpreter.registerJsModule("outfox_boot", bridge);
    interpreter.registerJsModule("outfox_files", onDemandFiles(release));
  });
  speedUpLaterStarts((await outcome).split(" "));
}
