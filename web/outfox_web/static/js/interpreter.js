// Starts Pyodide from files that are downloaded already. Left to fetch them itself, it would show
// no progress, and would wait for ever if its WebAssembly were missing.

import { bytesOf } from "./download.js";
import { inSite } from "./stored-files.js";

// The entries of `release.files` that every interpreter needs.
export const runtimeFiles = ({ files: { wasm, library, page } }) => ({ wasm, library, page });

export const importPyodide = ({ folders }) =>
  Promise.all([
    import(inSite(`${folders.pyodide}/pyodide.mjs`)),
    import(inSite(`${folders.pyodide}/pyodide.asm.mjs`)),
  ]);

// Turns the blobs of `runtimeFiles` into a runtime, which a worker can hand to the page.
export async function runtimeFrom({ wasm, library, page }, compiled) {
  const [wasmModule, stdLibBytes, pageBytes] = await Promise.all([
    compiled ?? bytesOf(wasm).then(WebAssembly.compile),
    bytesOf(library),
    bytesOf(page),
  ]);
  return { wasmModule, stdLibBytes, pageBytes };
}

// The builder's patches give Pyodide the options `wasmModule` and `stdLibBytes`.
export async function loadInterpreter(release, { wasmModule, stdLibBytes, pageBytes }, options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide(release);
  const indexURL = inSite(release.folders.pyodide);
  const parts = { createPyodideModule, indexURL, wasmModule, stdLibBytes };
  const pyodide = await loadPyodide({ ...options, ...parts });
  pyodide.FS.writeFile("/page.zip", pageBytes, { canOwn: true });
  return pyodide;
}
