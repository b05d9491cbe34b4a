// Starts the game, once preflight.js has found the browser fit for it.
// This file keeps its name and imports nothing up front, so that it can still report the failure
// when a stale page asks for files that a later release has replaced.

const { release, fail } = globalThis.preflight;
const retry = document.getElementById("loading-retry");

// If the stored release is the broken one, a newer one is the way out.
async function reloadNewest() {
  retry.disabled = true;
  try {
    const { takeNewest } = await import(`./${release.folders.scripts}/offline.js`);
    await takeNewest();
  } finally {
    location.reload();
  }
}

retry.onclick = reloadNewest;

try {
  const { startPython } = await import(`./${release.folders.scripts}/start-python.js`);
  await startPython(release);
  document.documentElement.dataset.state = "ready";
} catch (error) {
  fail(error);
}
