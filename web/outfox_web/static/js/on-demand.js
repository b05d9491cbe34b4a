// Files that only some players need. Each is stored at its first use, beside the rest of the site,
// and service-worker.js then keeps it up to date.

import { Download } from "./download.js";
import { inSite, store, storedBlob } from "./stored-files.js";

async function checked(blob, integrity) {
  const address = URL.createObjectURL(blob);
  try {
    return await (await fetch(address, { integrity })).arrayBuffer();
  } finally {
    URL.revokeObjectURL(address);
  }
}

async function download(file) {
  const blobs = await new Download({ file }).finish();
  const content = await checked(blobs.file, file.integrity);
  await store(file, content);
  return content;
}

// Gives what Python imports as `outfox_files`.
export function onDemandFiles({ onDemand }) {
  async function read(name) {
    const blob = await storedBlob(onDemand[name]);
    return blob ? blob.arrayBuffer() : download(onDemand[name]);
  }

  return {
    has: (name) => Object.hasOwn(onDemand, name),
    read,
    importModule: async (name) => {
      await read(name);
      return import(inSite(onDemand[name].path));
    },
  };
}
