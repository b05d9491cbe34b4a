// Fetches the runtime and has PyScript run the page's Python.

import { fetchFile, lendToPyodide } from "./head-start.js";
import { isServedFromStore, takeNewest, watchReleases } from "./offline.js";
import { speedUpLaterStarts } from "./page-interpreter.js";
import { dropSnapshot } from "./snapshot.js";
import { startSolver } from "./solver-link.js";

// What is made at the start lives for good, so the collector need not look at it, then or later.
const PREPARE = `
import gc, sys
gc.disable()
sys.path.insert(0, "/page.zip")
`;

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
    gc.enable()
    standard = (name for name in sys.modules if name.partition(".")[0] in sys.stdlib_module_names)
    outfox_boot.started(" ".join(standard))
`;

const absolute = (path) => new URL(path, document.baseURI).href;

// Starts all the large downloads at once. Gives promises of their responses, by address.
function download(sizes, showProgress, fail) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  async function count(body, path) {
    let missing = sizes[path];
    const reader = body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      missing -= chunk.value.length;
      received += chunk.value.length;
      showProgress(received / total);
    }
    if (missing) throw new Error(`${path} is damaged`);
  }

  async function get(path) {
    const response = await fetchFile(path);
    // A stored file is there at once and has been checked, so counting would only cost time.
    if (!isServedFromStore()) count(response.clone().body, path).catch(fail);
    return response;
  }

  return new Map(Object.keys(sizes).map((path) => [absolute(path), get(path)]));
}

// The browser opens its storage at the first call, which is better made before Python waits for it.
async function wakeStorage() {
  await indexedDB.databases();
}

function addScript(folders) {
  const script = Object.assign(document.createElement("script"), { type: "py", text: LAUNCH });
  const config = {
    interpreter: absolute(`${folders.scripts}/page-interpreter.js`),
    plugins: ["!error"], // It would print tracebacks on the board.
  };
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("target", "loading"); // Or else PyScript adds an element for its output.
  document.head.append(script);
}

// Resolves once the game can be played.
export async function startPython({ folders, downloads }, showProgress) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing");
  let started, failed;
  const outcome = new Promise((...settlers) => ([started, failed] = settlers));
  const responses = download(downloads, showProgress, failed);
  const endLoan = lendToPyodide(responses, failed);

  // What the page's Python imports as `outfox_boot`.
  const bridge = { started, failed, startSolver, watchReleases, takeNewest, dropSnapshot };

  wakeStorage().catch(() => {});
  addScript(folders);
  const { hooks } = await import(absolute(`${folders.pyscript}/core.js`));
  // PyScript prepares these for workers of its own with eval, which the content policy forbids.
  for (const [name, callbacks] of Object.entries(hooks.worker)) {
    if (name.startsWith("on")) callbacks.clear();
  }
  hooks.main.onReady.add(async ({ interpreter }) => {
    endLoan();
    globalThis.pyodide = interpreter; // For tests and benchmarks.
    const archive = await responses.get(absolute(`${folders.page}/page.zip`));
    interpreter.FS.writeFile("/page.zip", new Uint8Array(await archive.arrayBuffer()));
    responses.clear();
    interpreter.runPython(PREPARE);
    interpreter.registerJsModule("outfox_boot", bridge);
  });
  speedUpLaterStarts((await outcome).split(" "));
}
