// Fetches the site's large files whole, and tells a lost network from a lost or damaged file.

import { Watchdog } from "./watchdog.js";

const STALL_SECONDS = 20;

export const inSite = (path) => new URL(`../${path}`, import.meta.url).href;

export class NetworkError extends Error {}

function asNetworkError(cause) {
  throw new NetworkError("The network cannot be reached", { cause });
}

const gunzip = (blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();

export class Download {
  #files;
  #blobs = {};
  #received = {};

  // `files` gives `{ path, size, gzipSize }` by name, as the page's `release.files` does.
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
      await Promise.all(missing.map((file) => this.#fetch(file, attempt.signal, progressed)));
      return this.#blobs;
    } finally {
      attempt.abort();
      watchdog.stop();
    }
  }

  async #fetch([name, { path, size }], signal, progressed) {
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
    const blob = new Blob(chunks);
    this.#blobs[name] = path.endsWith(".zip.bin") ? await gunzip(blob) : blob;
  }
}

export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
