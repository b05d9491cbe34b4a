// The solver's own Python, off the page thread. The first message says where the files are.
// The rest are JSON texts for `outfox_web.worker.dispatcher`.

import { CpSat } from "./cp-sat.js";

const inSite = (path) => new URL(`../${path}`, import.meta.url).href;

async function bytesOf(path) {
  const response = await fetch(inSite(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// A worker that is ended from outside sends no event. But its locks are released, so the page
// learns of it by queueing for this one.
function holdLifeline(name) {
  const hold = () => new Promise(() => postMessage({ lifeline: name }));
  navigator.locks?.request(name, hold).catch(() => {});
}

async function loadInterpreter(folder) {
  const { loadPyodide } = await import(inSite(`${folder}/pyodide.mjs`));
  // Pyodide waits for ever if its WebAssembly is missing.
  const probe = await fetch(inSite(`${folder}/pyodide.asm.wasm`));
  if (!probe.ok) throw new Error(`pyodide.asm.wasm: HTTP ${probe.status}`);
  const { fetch: realFetch } = globalThis;
  globalThis.fetch = async (address, options) =>
    String(address).endsWith(".wasm") ? probe : realFetch(address, options);
  return loadPyodide({ indexURL: inSite(folder) }).finally(() => (globalThis.fetch = realFetch));
}

async function start({ folders, jspi, language }) {
  holdLifeline(`outfox-solver-${Math.random()}`);
  const [pyodide, solver, protobuf] = await Promise.all([
    loadInterpreter(folders.pyodide),
    bytesOf(`${folders.solver}/solver.zip`),
    bytesOf(`${folders.protobuf}/protobuf.zip`),
  ]);
  pyodide.FS.writeFile("/solver.zip", solver);
  pyodide.FS.writeFile("/protobuf.zip", protobuf);
  pyodide.runPython("import sys; sys.path[:0] = ['/solver.zip', '/protobuf.zip']");
  const loader = jspi ? "cp_sat_runtime.js" : "cp_sat_runtime_asyncify.js";
  const cpSat = new CpSat(inSite(`${folders["cp-sat"]}/${loader}`));
  globalThis.pyodide = pyodide; // For tests and benchmarks.
  const { connect } = pyodide.pyimport("outfox_web.worker.bridge");
  return connect((text) => postMessage(text), cpSat, language);
}

function giveUp(error) {
  postMessage({ fatal: String(error) });
}

addEventListener("unhandledrejection", (event) => giveUp(event.reason));

let receiver;
onmessage = ({ data }) => {
  if (receiver) receiver.then((receive) => receive(data)).catch(giveUp);
  else (receiver = start(data)).catch(giveUp);
};
