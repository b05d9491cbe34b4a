// The solver's own Python, off the page thread. The first message says where the files are.
// The rest are JSON texts for `outfox_web.worker.dispatcher`.

import { CpSat } from "./cp-sat.js";
import { fetchFile, lendToPyodide } from "./head-start.js";
import { holdLifeline } from "./lifeline.js";
import { pyodideLoader } from "./snapshot.js";

const inSite = (path) => new URL(`../${path}`, import.meta.url).href;

const bytesOf = async (path) => new Uint8Array(await (await fetchFile(inSite(path))).arrayBuffer());

async function loadInterpreter(folder) {
  const addresses = ["pyodide.asm.wasm", "python_stdlib.zip"].map((n) => inSite(`${folder}/${n}`));
  const endLoan = lendToPyodide(new Map(addresses.map((url) => [url, fetchFile(url)])), giveUp);
  const loadPyodide = pyodideLoader(inSite(folder));
  return loadPyodide().finally(endLoan);
}

async function start({ folders, jspi, language }) {
  holdLifeline();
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
