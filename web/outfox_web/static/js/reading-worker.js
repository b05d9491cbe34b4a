// Answers a release with its stored runtime and snapshot, or with null if a file is not stored.
// Unpacking and compiling them would keep the page's thread from starting PyScript meanwhile.

import { unpacked } from "./download.js";
import { runtimeFiles, runtimeFrom } from "./interpreter.js";
import { readSnapshot } from "./snapshot.js";
import { inSite, storedBlob } from "./stored-files.js";

async function read(file) {
  const blob = await storedBlob(file);
  if (!blob) throw new Error(`${file.path} is not stored`);
  return unpacked(file, blob);
}

async function answer(release) {
  const files = runtimeFiles(release);
  await read(files.wasm); // Or the fetch below would go to the network, and show no progress.
  const [compiled, library, page, memory] = await Promise.all([
    // A browser keeps the machine code of WebAssembly only if it comes from a lasting address.
    WebAssembly.compileStreaming(fetch(inSite(files.wasm.path))),
    read(files.library),
    read(files.page),
    readSnapshot(release),
  ]);
  const runtime = await runtimeFrom({ library, page }, compiled);
  const buffers = [runtime.stdLibBytes.buffer, runtime.pageBytes.buffer, memory];
  postMessage({ runtime, memory }, buffers.filter(Boolean));
}

addEventListener("message", ({ data }) => answer(data).catch(() => postMessage(null)));
