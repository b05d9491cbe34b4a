// Runs CP-SAT in workers of its own, because a solve can only be stopped by ending its worker.

export class CpSat {
  #loader;
  #spare = null; // A loaded worker with nothing to do.

  constructor(loader) {
    this.#loader = loader;
  }

  // The outcome is an error or a serialised CpSolverResponse. After `stop` it never comes.
  solve(model, parameters) {
    const worker =
      this.#spare ?? new Worker(new URL("cp-sat-worker.js", import.meta.url), { type: "module" });
    this.#spare = null;
    let running = true;
    const stop = () => {
      if (running) worker.terminate();
      running = false;
    };
    const outcome = new Promise((resolve) => {
      const fail = (error) => {
        stop();
        resolve({ error });
      };
      worker.onerror = (event) => {
        event.preventDefault(); // Or else it would count as a failure of the solver's worker.
        fail(event.message ?? "CP-SAT could not be loaded");
      };
      worker.onmessage = ({ data }) => {
        if (data.error) return fail(data.error);
        if (!running) return;
        running = false;
        this.#spare?.terminate();
        this.#spare = worker;
        resolve({ error: "", response: data.response });
      };
    });
    worker.postMessage({ loader: this.#loader, model, parameters });
    return { outcome, stop };
  }
}
