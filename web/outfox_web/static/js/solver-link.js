// Starts the solver's worker and reports its end, however that comes.

import { listenTo } from "./lifeline.js";

// Messages are JSON texts. After `onEnd`, which is called at most once, there are no more.
export function startSolver(onMessage, onEnd) {
  const { folders } = JSON.parse(document.getElementById("release").textContent);
  const worker = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
  let running = true;

  function end(reason) {
    if (!running) return;
    running = false;
    worker.terminate();
    onEnd(reason);
  }

  function received(data) {
    if (data.fatal) end(data.fatal);
    else if (running) onMessage(data);
  }

  listenTo(worker, received, end);
  const jspi = WebAssembly.Suspending !== undefined;
  worker.postMessage({ folders, jspi, language: document.documentElement.lang });
  return (text) => worker.postMessage(text);
}
