// Downloads what the board needs, says how far that has come, and outlasts a lost network.

import { Download, NetworkError } from "./download.js";
import { runtimeFiles, runtimeFrom } from "./interpreter.js";

const ESTIMATE_AFTER_SECONDS = 2;
const SHOW_EVERY_MILLISECONDS = 250;

const { preflight } = globalThis;
const bar = document.getElementById("loading-progress");

// The texts stand in index.html, where they are translated with the rest of the page.
function text(key, values = {}) {
  const { textContent } = document.querySelector(`#loading-texts [data-text="${key}"]`);
  return textContent.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function say(...parts) {
  preflight.expectProgress();
  for (const line of document.querySelectorAll(".loading-status")) {
    line.textContent = parts.filter(Boolean).join(" · ");
  }
}

function timeLeft(seconds) {
  if (seconds > 90) return text("minutes", { number: Math.round(seconds / 60) });
  return text("seconds", { number: Math.max(1, Math.ceil(seconds / 5)) * 5 });
}

function amount({ done, total }) {
  const megabytes = new Intl.NumberFormat(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return text("amount", {
    done: megabytes.format(done / 1e6),
    total: megabytes.format(total / 1e6),
  });
}

// Gives the function that shows one attempt's progress.
function progressMeter(download) {
  let first;
  let shown = Number.NEGATIVE_INFINITY;
  return () => {
    const now = performance.now();
    if (now - shown < SHOW_EVERY_MILLISECONDS) return;
    shown = now;
    const { done, total } = download.progress;
    // A file that was cut off starts again, and the speed is then measured afresh.
    if (!first || done < first.done) first = { done, time: now };
    const seconds = (now - first.time) / 1000;
    const speed = (done - first.done) / seconds;
    const isKnown = seconds >= ESTIMATE_AFTER_SECONDS && speed > 0;
    bar.value = done / total;
    say(amount({ done, total }), isKnown && timeLeft((total - done) / speed));
  };
}

export async function downloadRuntime() {
  const download = new Download(runtimeFiles(preflight.release));
  for (;;) {
    try {
      const blobs = await download.finish(progressMeter(download));
      bar.removeAttribute("value"); // Starting Python cannot be measured.
      say(text("starting"));
      return await runtimeFrom(blobs);
    } catch (error) {
      if (!(error instanceof NetworkError)) throw error;
      say(text("waiting"));
      await new Promise(preflight.soonOrOnline);
    }
  }
}
