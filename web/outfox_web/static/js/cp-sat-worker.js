// OR-Tools CP-SAT: a serialised model and parameters in, a serialised response out.

import { holdLifeline } from "./lifeline.js";

holdLifeline();

let loading;

async function solve({ loader, model, parameters }) {
  loading ??= import(loader).then((module) => module.default());
  const runtime = await loading;
  const copy = (bytes) => {
    const address = runtime._malloc(bytes.length);
    runtime.HEAPU8.set(bytes, address);
    return address;
  };
  const [modelAt, parametersAt, lengthAt] = [model, parameters, new Uint8Array(4)].map(copy);
  const responseAt = await runtime.ccall(
    "solve_model",
    "number",
    Array(5).fill("number"),
    [modelAt, model.length, parametersAt, parameters.length, lengthAt],
    { async: true },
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
    postMessage({ error: String(error) });
  }
};
