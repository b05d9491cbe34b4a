// Files that are read only when they are needed. One that service-worker.js has not stored yet is
// fetched and stored here.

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

  // One at a time, to leave some of a slow line for a hint that is asked for meanwhile.
  async function storeAll(part) {
    const files = Object.values(onDemand).filter(({ path }) => path.includes(part));
    for (const file of files) if (!(await storedBlob(file))) await download(file);
    return (await Promise.all(files.map(storedBlob))).every(Boolean);
  }

  return {
    storeAll,
    has: (name) => Object.hasOwn(onDemand, name),
    read,
    importModule: async (name) => {
      await read(name);
      return import(inSite(onDemand[name].path));
    },
  };
}
