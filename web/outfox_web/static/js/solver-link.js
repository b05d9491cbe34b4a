// Starts the solver's worker and reports its end, however that comes.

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

  worker.onerror = (event) => {
    event.preventDefault();
    end(event.message ?? "The solver could not be loaded");
  };
  worker.onmessage = ({ data }) => {
    if (!running) return;
    if (data.fatal) end(data.fatal);
    else if (data.lifeline) navigator.locks.request(data.lifeline, () => end("The solver ended"));
    else onMessage(data);
  };
  const jspi = WebAssembly.Suspending !== undefined;
  worker.postMessage({ folders, jspi, language: document.documentElement.lang });
  return (text) => worker.postMessage(text);
}
