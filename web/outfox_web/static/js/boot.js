// Chooses the language, shows progress, and says so if the game cannot start.
// This file keeps its name and imports nothing up front, so that it can still report the failure
// when a stale page asks for files that a later release has replaced.

const STALL_MILLISECONDS = 60_000;

const root = document.documentElement;
const release = JSON.parse(document.getElementById("release").textContent);
const progress = document.getElementById("loading-progress");
const retry = document.getElementById("loading-retry");

function chooseLanguage() {
  let chosen = new URLSearchParams(location.search).get("lang");
  try {
    chosen ??= localStorage.getItem("outfox-language");
  } catch {
    // Storage is forbidden: follow the browser.
  }
  const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [chosen, ...preferred].find((code) => Object.hasOwn(release.words, code)) ?? "en";
}

root.lang = chooseLanguage();
const words = new Map(Object.entries(release.words[root.lang]));
const translate = (text) => words.get(text.trim().replace(/\s+/g, " ")) ?? text;

function translatePage() {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = translate(texts.currentNode.data);
  for (const name of ["aria-label", "title"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, translate(element.getAttribute(name)));
    }
  }
}

let stallTimer;

function expectProgress() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(fail, STALL_MILLISECONDS, new Error("Loading has stalled"));
}

// The bar counts bytes. Starting Python cannot be measured, so then it shows no value.
function showProgress(share) {
  if (root.dataset.state !== "loading") return;
  expectProgress();
  if (share < 1) progress.value = share;
  else progress.removeAttribute("value");
}

function fail(error) {
  if (root.dataset.state !== "loading") return;
  console.error(error);
  root.dataset.state = "failed";
}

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

if (words.size) translatePage();
retry.addEventListener("click", reloadNewest);
addEventListener("unhandledrejection", (event) => fail(event.reason));
expectProgress();

try {
  const { startPython } = await import(`./${release.folders.scripts}/start-python.js`);
  await startPython(release, showProgress);
  root.dataset.state = "ready";
} catch (error) {
  fail(error);
} finally {
  clearTimeout(stallTimer);
}
