// Runs CP-SAT in workers of its own, because a solve can only be stopped by ending its worker.

export class CpSat {
  #loader;
  #spare = null; // A loaded worker with nothing to do.

  constructor(loader) {
    this.#loader = loader;
  }

  // The outcome is an error or a serialised CpSolverResponse.
  // It comes after `stop` too, because Python holds on to a promise until it settles.
  solve(model, parameters) {
    const worker =
      this.#spare ?? new Worker(new URL("cp-sat-worker.js", import.meta.url), { type: "module" });
    this.#spare = null;
    let settle;
    let running = true;
    const outcome = new Promise((resolve) => (settle = resolve));

    const fail = (error) => {
      if (!running) return;
      running = false;
      worker.terminate();
      settle({ error });
    };
    const succeed = (response) => {
      if (!running) return;
      running = false;
      this.#spare?.terminate();
      this.#spare = worker;
      settle({ error: "", response });
    };

    worker.onmessage = ({ data }) => (data.error ? fail(data.error) : succeed(data.response));
    worker.onerror = (event) => {
      event.preventDefault(); // Or else it would count as a failure of the solver's worker.
      fail(event.message || "CP-SAT could not be loaded");
    };
    worker.postMessage({ loader: this.#loader, model, parameters });
    return { outcome, stop: () => fail("CP-SAT was stopped") };
  }
}
