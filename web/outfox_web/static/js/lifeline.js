// A worker that is ended from outside, as when memory runs out, sends no event. But its locks are
// released, so its owner learns of the end by queueing for one that it holds for life.

export function holdLifeline() {
  const name = `outfox-lifeline-${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ lifeline: name }));
  navigator.locks?.request(name, hold).catch(() => {});
}

// Calls `onEnd` when a worker that holds a lifeline is gone, for whatever cause.
export function listenTo(worker, onMessage, onEnd) {
  worker.onmessage = ({ data }) => {
    if (data.lifeline) navigator.locks.request(data.lifeline, () => onEnd("The worker ended"));
    else onMessage(data);
  };
  worker.onerror = (event) => {
    event.preventDefault(); // Or else it would count as an error of the worker's owner.
    onEnd(event.message || "network"); // There is no message if its script did not arrive.
  };
}
