// The solver's own Python, off the page thread. The first message says where the files are.
// The rest are JSON texts for `outfox_web.worker.dispatcher`.

import { CpSat } from "./cp-sat.js";
import { bytesOf, Download, NetworkError } from "./download.js";
import { runtimeFrom } from "./interpreter.js";
import { holdLifeline } from "./lifeline.js";
import { onDemandFiles } from "./on-demand.js";
import { readSnapshot, startInterpreter } from "./snapshot.js";
import { inSite } from "./stored-files.js";

const HEARTBEAT_MILLISECONDS = 2000;

// The snapshot's packages come from the page's archive, and would not find the solver's modules.
const SETTING_UP = `
import sys
for name in [name for name in sys.modules if name.startswith("outfox_")]:
    del sys.modules[name]
sys.path[:0] = ["/outfox", "/protobuf.zip"]
`;

const beat = () => postMessage({ heartbeat: true });

async function start({ release, language }) {
  holdLifeline();
  const files = await new Download(release.files).finish(beat);
  const [runtime, memory] = await Promise.all([runtimeFrom(files), readSnapshot(release)]);
  const pyodide = await startInterpreter(release, { runtime, memory });
  // Only from here on, so that a start which hangs is noticed too.
  setInterval(beat, HEARTBEAT_MILLISECONDS);
  // These two share their packages, so they have to lie in one folder.
  for (const archive of [runtime.pageBytes, await bytesOf(files.solver)]) {
    pyodide.unpackArchive(archive, "zip", { extractDir: "/outfox" });
  }
  pyodide.FS.writeFile("/protobuf.zip", await bytesOf(files.protobuf));
  pyodide.runPython(SETTING_UP);
  pyodide.registerJsModule("outfox_files", onDemandFiles(release));
  const cpSat = new CpSat(inSite(`${release.folders["cp-sat"]}/cp_sat_runtime.js`));
  Object.assign(globalThis, { pyodide, cpSat }); // For tests and benchmarks.
  const { connect } = pyodide.pyimport("outfox_web.worker.bridge");
  return connect((text) => postMessage(text), cpSat, language);
}

function giveUp(error) {
  postMessage({ fatal: error instanceof NetworkError ? "network" : String(error) });
}

addEventListener("unhandledrejection", (event) => giveUp(event.reason));

let receiver;
onmessage = ({ data }) => {
  if (receiver) receiver.then((receive) => receive(data)).catch(giveUp);
  else (receiver = start(data)).catch(giveUp);
};
