// The page's side of the service worker: is the site stored, and is a newer release waiting?

const CHECK_MILLISECONDS = 10 * 60_000;
const PATIENCE_MILLISECONDS = 10_000;
const REMIND_MILLISECONDS = 1000;

const { version } = JSON.parse(document.getElementById("release").textContent);
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

// Missing on plain HTTP, and an error to touch where storage is forbidden.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const isServedFromStore = () => Boolean(serviceWorkers()?.controller);

let noteStored;
export const whenStored = new Promise((resolve) => (noteStored = resolve));

async function isStored(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ pageVersion: version }, [port2]);
  port1.start();
  return (await next(port1, "message")).data;
}

// Has the site stored, and calls `onUpdate` when a newer release is ready.
export function watchReleases(onUpdate) {
  const workers = serviceWorkers();
  if (!workers) return;
  const root = document.documentElement;
  let checked;

  async function confirmStored() {
    if (root.dataset.offline || !workers.controller) return;
    if (!(await isStored(workers.controller))) return;
    root.dataset.offline = "ready";
    noteStored();
  }

  function follow(registration, worker) {
    const offer = () => worker.state === "installed" && registration.active && onUpdate();
    worker?.addEventListener("statechange", offer);
    if (worker) offer();
  }

  async function check() {
    checked = Date.now();
    confirmStored();
    // A first install that fails is unregistered, so each check registers afresh.
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => follow(registration, registration.installing);
    follow(registration, registration.installing ?? registration.waiting);
    if (!registration.active) return;
    if (!workers.controller) registration.active.postMessage({ claim: true });
    await registration.update();
  }

  // Without a network or without storage there is nothing to do but try again later.
  const tryCheck = () => check().catch(() => {});
  // An installed app may stay open for weeks, so it also checks whenever it comes to the front.
  const checkIfDue = () => Date.now() - checked > CHECK_MILLISECONDS && tryCheck();
  workers.addEventListener("controllerchange", confirmStored);
  addEventListener("online", tryCheck);
  document.addEventListener("visibilitychange", checkIfDue);
  tryCheck();
}

// Lets the newest release take over, if there is one. Reload afterwards to run it.
export async function takeNewest() {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const reminding = setInterval(remindOfTakeover, REMIND_MILLISECONDS);
  await Promise.race([activateNewest().catch(() => {}), patience]);
  clearInterval(reminding);
}

// Chromium puts a takeover off if a request wakes the old service worker just as it is stopped.
// It tries again when a page or a worker starts, so this starts one that does nothing.
function remindOfTakeover() {
  const worker = new Worker(new URL("stored-files.js", import.meta.url), { type: "module" });
  setTimeout(() => worker.terminate(), REMIND_MILLISECONDS);
}

async function activateNewest() {
  const registration = await serviceWorkers().getRegistration();
  if (!registration.waiting) await registration.update();
  const worker = registration.installing ?? registration.waiting;
  worker?.postMessage({ takeOver: true });
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await next(worker, "statechange");
  }
}
