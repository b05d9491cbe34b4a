// Answers a release with its stored runtime and snapshot, or with null if a file is not stored.
// Unpacking and compiling them would keep the page's thread from starting PyScript meanwhile.

import { Download } from "./download.js";
import { runtimeFiles, runtimeFrom } from "./interpreter.js";
import { readSnapshot } from "./snapshot.js";
import { inSite, storedBlob } from "./stored-files.js";

async function answer(release) {
  const files = runtimeFiles(release);
  const stored = await Promise.all(Object.values(files).map(storedBlob));
  if (!stored.every(Boolean)) return postMessage(null);
  const [compiled, blobs, memory] = await Promise.all([
    // A browser keeps the machine code of WebAssembly only if it comes from a lasting address.
    WebAssembly.compileStreaming(fetch(inSite(files.wasm.path))),
    new Download(files).finish(),
    readSnapshot(release),
  ]);
  const runtime = await runtimeFrom(blobs, compiled);
  const buffers = [runtime.stdLibBytes.buffer, runtime.pageBytes.buffer, memory];
  postMessage({ runtime, memory }, buffers.filter(Boolean));
}

addEventListener("message", ({ data }) => answer(data).catch(() => postMessage(null)));
