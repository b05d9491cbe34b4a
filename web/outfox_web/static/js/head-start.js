// Pyodide fetches and compiles its files only once it is loaded itself, cannot be handed them, and
// waits for ever if its WebAssembly is bad. So we do that work, and answer its calls for a while.

export async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response;
}

async function compile(response) {
  // Compiling during the download needs the right type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

// Takes promises of responses by address. Gives the function that ends the loan.
export function lendToPyodide(responses, onError) {
  const [, wasm] = [...responses].find(([address]) => address.endsWith(".wasm"));
  const compiled = wasm.then(compile);
  Promise.all([compiled, ...responses.values()]).catch(onError);

  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const unread = new Set(responses.keys()); // A second attempt has to fetch for itself.
  globalThis.fetch = (url, options) =>
    unread.delete(String(url)) ? responses.get(String(url)) : fetch(url, options);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return () => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
