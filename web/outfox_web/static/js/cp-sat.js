// Runs CP-SAT in workers of its own, because a solve can only be stopped by ending its worker.

import { listenTo } from "./lifeline.js";

class SolvingWorker {
  isAlive = true;
  #worker = new Worker(new URL("cp-sat-worker.js", import.meta.url), { type: "module" });
  #settle;

  constructor() {
    const received = ({ error, response }) =>
      error ? this.end(error) : this.#settle({ error: "", response });
    listenTo(this.#worker, received, (cause) => this.end(cause));
  }

  solve(task) {
    this.#worker.postMessage(task);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  end(error) {
    this.isAlive = false;
    this.#worker.terminate();
    this.#settle({ error });
  }
}

export class CpSat {
  #loader;
  #spare = null; // A loaded worker with nothing to do.

  constructor(loader) {
    this.#loader = loader;
  }

  // The outcome is an error or a serialised CpSolverResponse.
  // It comes after `stop` too, because Python holds on to a promise until it settles.
  solve(model, parameters) {
    const worker = this.#spare?.isAlive ? this.#spare : new SolvingWorker();
    this.#spare = null;
    let running = true;
    const outcome = worker.solve({ loader: this.#loader, model, parameters }).finally(() => {
      running = false;
      if (!worker.isAlive) return;
      this.#spare?.end("It is not needed");
      this.#spare = worker;
    });
    return { outcome, stop: () => running && worker.end("CP-SAT was stopped") };
  }
}
