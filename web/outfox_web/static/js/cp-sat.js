// Runs CP-SAT in workers of its own, because a solve can only be stopped by ending its worker.

import { listenTo } from "./lifeline.js";
import { Watchdog } from "./watchdog.js";

const LOADING_SECONDS = 90;
const USUAL_SECONDS = 15;
const GRACE_SECONDS = 5; // CP-SAT looks at its clock only now and then.

class SolvingWorker {
  isAlive = true;
  #worker = new Worker(new URL("cp-sat-worker.js", import.meta.url), { type: "module" });
  #watchdog = new Watchdog(() => this.end("overrun"));
  #seconds;
  #settle;

  constructor() {
    listenTo(this.#worker, (data) => this.#received(data), (cause) => this.end(cause));
  }

  solve(task, seconds) {
    this.#seconds = Number.isFinite(seconds) ? seconds : USUAL_SECONDS;
    this.#watchdog.allow(LOADING_SECONDS);
    this.#worker.postMessage(task);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  #received({ started, error, response }) {
    this.#watchdog.stop();
    if (started) this.#watchdog.allow(this.#seconds + GRACE_SECONDS);
    else if (error) this.end(error);
    else this.#settle({ error: "", response });
  }

  end(error) {
    this.isAlive = false;
    this.#watchdog.stop();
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
  // A solve that runs well past `seconds`, its limit in `parameters`, is ended from here.
  solve(model, parameters, seconds) {
    const worker = this.#spare?.isAlive ? this.#spare : new SolvingWorker();
    this.#spare = null;
    let running = true;
    const task = { loader: this.#loader, model, parameters };
    const outcome = worker.solve(task, seconds).finally(() => {
      running = false;
      if (!worker.isAlive) return;
      this.#spare?.end("It is not needed");
      this.#spare = worker;
    });
    return { outcome, stop: () => running && worker.end("CP-SAT was stopped") };
  }
}
