// Starts Pyodide from files that are downloaded already. Left to fetch them itself, it would show
// no progress, and would wait for ever if its WebAssembly were missing.

import { inSite } from "./stored-files.js";

// The entries of `release.files` that every interpreter needs.
export const runtimeFiles = ({ files: { wasm, library, lock } }) => ({ wasm, library, lock });

export const importPyodide = ({ folders }) =>
  Promise.all([
    import(inSite(`${folders.pyodide}/pyodide.mjs`)),
    import(inSite(`${folders.pyodide}/pyodide.asm.mjs`)),
  ]);

// With `options.indexURL`, Pyodide takes its WebAssembly from that folder instead.
export async function loadInterpreter(release, { wasm, library, lock }, options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide(release);
  const blobs = [new Blob([wasm], { type: "application/wasm" }), library, lock];
  const addresses = blobs.map((blob) => URL.createObjectURL(blob));
  const [wasmURL, stdLibURL, lockFileURL] = addresses;
  // Pyodide appends the name of its WebAssembly file, which the `#` turns into a mere fragment.
  const indexURL = options.indexURL ?? `${wasmURL}#`;
  try {
    return await loadPyodide({ ...options, createPyodideModule, indexURL, stdLibURL, lockFileURL });
  } finally {
    for (const address of addresses) URL.revokeObjectURL(address);
  }
}
