// What Outfox needs of nostr-tools, whose bundle the build puts before this file, and a WebSocket.
// The exports are the `Cipher` of live/letters.py. Only texts and numbers cross into Python.

// biome-ignore lint/correctness/noUndeclaredVariables: the bundle declares it
const library = NostrTools;
const { finalizeEvent, getEventHash, getPublicKey, nip44, verifyEvent } = library;
const { hexToBytes } = library.utils;

export const identify = (secret) => getPublicKey(hexToBytes(secret));

export const encrypt = (key, text) => nip44.encrypt(text, hexToBytes(key));

export function decrypt(key, content) {
  try {
    return nip44.decrypt(content, hexToBytes(key));
  } catch {
    return undefined;
  }
}

export function sign(secret, kind, topic, time, content) {
  const draft = { kind, tags: [["d", topic]], created_at: Number(time), content };
  return finalizeEvent(draft, hexToBytes(secret)).sig;
}

export function verify(kind, topic, pubkey, time, content, sig) {
  const event = { kind, tags: [["d", topic]], pubkey, created_at: Number(time), content, sig };
  return verifyEvent({ ...event, id: getEventHash(event) });
}

// `read` gives each message, and undefined once the connection has ended.
export function dial(address) {
  let socket;
  let queue;
  const reader = new ReadableStream({ start: (controller) => (queue = controller) }).getReader();

  function close() {
    queue?.close();
    queue = undefined;
    socket?.close();
  }

  const opened = new Promise((resolve) => {
    socket = new WebSocket(address); // A page on HTTPS throws here for a `ws:` address.
    socket.onopen = resolve;
    socket.onmessage = ({ data }) => typeof data === "string" && queue?.enqueue(data);
    socket.onclose = close;
  }).catch(close);

  return {
    close,
    read: async () => (await reader.read()).value,
    send(text) {
      opened.then(() => socket?.readyState === WebSocket.OPEN && socket.send(text));
    },
  };
}
