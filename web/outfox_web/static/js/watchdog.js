// Counts seconds instead of reading the clock, so the time that a phone spends locked is not held
// against work that was frozen along with it.
export class Watchdog {
  #onOverrun;
  #secondsLeft;
  #timer;

  constructor(onOverrun) {
    this.#onOverrun = onOverrun;
  }

  // Replaces any earlier allowance.
  allow(seconds) {
    this.#secondsLeft = seconds;
    this.#timer ??= setInterval(() => this.#tick(), 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick() {
    this.#secondsLeft -= 1;
    if (this.#secondsLeft > 0) return;
    this.stop();
    this.#onOverrun();
  }
}
