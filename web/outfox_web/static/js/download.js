// Fetches the site's large files whole, and tells a lost network from a lost or damaged file.

import { inSite, storedBlob } from "./stored-files.js";
import { Watchdog } from "./watchdog.js";

const STALL_SECONDS = 20;

export class NetworkError extends Error {}

function asNetworkError(cause) {
  throw new NetworkError("The network cannot be reached", { cause });
}

const gunzip = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

export const unpacked = (file, blob) => (file.path.endsWith(".zip.bin") ? gunzip(blob) : blob);

export class Download {
  #files;
  #blobs = {};
  #received = {};

  // `files` gives `{ path, integrity, size, gzipSize }` by name, as `release.files` does.
  constructor(files) {
    this.#files = Object.entries(files);
  }

  // The browser hands over unpacked bytes, so they are scaled to what a host sends with gzip.
  get progress() {
    let [done, total] = [0, 0];
    for (const [name, { size, gzipSize }] of this.#files) {
      done += ((this.#received[name] ?? 0) / size) * gzipSize;
      total += gzipSize;
    }
    return { done, total };
  }

  // Gives the files as blobs, by name. After a `NetworkError`, another call fetches the rest.
  async finish(onProgress = () => {}) {
    const attempt = new AbortController();
    const watchdog = new Watchdog(() => attempt.abort());
    const progressed = () => {
      watchdog.allow(STALL_SECONDS);
      onProgress();
    };
    watchdog.allow(STALL_SECONDS);
    try {
      const missing = this.#files.filter(([name]) => !this.#blobs[name]);
      await Promise.all(missing.map((file) => this.#get(file, attempt.signal, progressed)));
      return this.#blobs;
    } finally {
      attempt.abort();
      watchdog.stop();
    }
  }

  async #get([name, file], signal, progressed) {
    const blob = (await storedBlob(file)) ?? (await this.#fetch(name, file, signal, progressed));
    this.#received[name] = file.size;
    this.#blobs[name] = await unpacked(file, blob);
  }

  async #fetch(name, { path, size }, signal, progressed) {
    const response = await fetch(inSite(path), { signal }).catch(asNetworkError);
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    this.#received[name] = 0;
    for (;;) {
      const { value } = await reader.read().catch(asNetworkError);
      if (!value) break;
      chunks.push(value);
      this.#received[name] += value.length;
      progressed();
    }
    if (this.#received[name] !== size) throw new Error(`${path} is damaged`);
    return new Blob(chunks);
  }
}

export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
