// Starts the solver's worker and reports its end, however that comes.

import { listenTo } from "./lifeline.js";
import { Watchdog } from "./watchdog.js";

const SILENCE_SECONDS = 30;

// Messages are JSON texts. After `onEnd`, which is called at most once, there are no more.
// Its cause is "network", "overrun" for a worker that fell silent, or an error's text.
export function startSolver(onMessage, onEnd) {
  const release = JSON.parse(document.getElementById("release").textContent);
  const worker = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
  const watchdog = new Watchdog(() => end("overrun"));
  let running = true;

  function end(reason) {
    if (!running) return;
    running = false;
    watchdog.stop();
    worker.terminate();
    onEnd(reason);
  }

  function received(data) {
    if (!running) return;
    watchdog.allow(SILENCE_SECONDS);
    if (data.fatal) end(data.fatal);
    else if (!data.heartbeat) onMessage(data);
  }

  listenTo(worker, received, end);
  watchdog.allow(SILENCE_SECONDS);
  worker.postMessage({ release, language: document.documentElement.lang });
  return (text) => worker.postMessage(text);
}
