// OR-Tools CP-SAT: a serialised model and parameters in, a serialised response out.

import { NetworkError } from "./download.js";
import { holdLifeline } from "./lifeline.js";

holdLifeline();

// In pages of 64 KB: 16 MB that may grow to 256 MB. The default reserves 2 GB, which iOS can refuse.
const MEMORY = { initial: 256, maximum: 4096, shared: true };

// The build is made for JSPI, but with one thread it never suspends. So plain calls will do.
WebAssembly.promising = (wasmFunction) => wasmFunction;
WebAssembly.Suspending = function (imported) {
  return imported;
};

async function load(loader) {
  const wasmMemory = new WebAssembly.Memory(MEMORY);
  try {
    return await (await import(loader)).default({ wasmMemory });
  } catch (cause) {
    throw new NetworkError("CP-SAT could not be fetched", { cause });
  }
}

let loading;

async function solve({ loader, model, parameters }) {
  loading ??= load(loader);
  const runtime = await loading;
  postMessage({ started: true });
  const copy = (bytes) => {
    const address = runtime._malloc(bytes.length);
    runtime.HEAPU8.set(bytes, address);
    return address;
  };
  const [modelAt, parametersAt, lengthAt] = [model, parameters, new Uint8Array(4)].map(copy);
  const responseAt = runtime._solve_model(
    modelAt, model.length, parametersAt, parameters.length, lengthAt,
  );
  const length = new DataView(runtime.HEAPU8.buffer).getUint32(lengthAt, true);
  const response = runtime.HEAPU8.slice(responseAt, responseAt + length);
  runtime._free_buffer(responseAt);
  for (const address of [modelAt, parametersAt, lengthAt]) runtime._free(address);
  return response;
}

onmessage = async ({ data }) => {
  try {
    postMessage({ response: await solve(data) });
  } catch (error) {
    postMessage({ error: error instanceof NetworkError ? "network" : String(error) });
  }
};
