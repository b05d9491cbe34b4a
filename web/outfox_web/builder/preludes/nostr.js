// What Outfox needs of nostr-tools, whose bundle the build puts before this file.
// A letter is [device, time, content, signature]. Only texts and numbers cross into Python.

// biome-ignore lint/correctness/noUndeclaredVariables: the bundle declares it
const library = NostrTools;
const { Relay, finalizeEvent, getEventHash, getPublicKey, nip44, verifyEvent } = library;
const { hexToBytes } = library.utils;

// NIP-78: an application's own data. A relay keeps the latest for each author and `d` tag.
const KIND = 30078;
const CONNECT_MILLISECONDS = 10_000;
const PUBLISH_MILLISECONDS = 10_000;

const letterOf = (event) =>
  JSON.stringify([event.pubkey, event.created_at, event.content, event.sig]);

function eventOf(topic, letter) {
  const [pubkey, created_at, content, sig] = JSON.parse(letter);
  const event = { kind: KIND, tags: [["d", topic]], pubkey, created_at, content, sig };
  return { ...event, id: getEventHash(event) };
}

export const deviceOf = (secret) => getPublicKey(hexToBytes(secret));

export function seal(topic, key, secret, time, text) {
  const content = nip44.encrypt(text, hexToBytes(key));
  const draft = { kind: KIND, tags: [["d", topic]], created_at: Number(time), content };
  return letterOf(finalizeEvent(draft, hexToBytes(secret)));
}

// Throws unless the letter was encrypted with the key, and signed by its device for this topic.
export function open(topic, key, letter) {
  const event = eventOf(topic, letter);
  const text = nip44.decrypt(event.content, hexToBytes(key));
  if (!verifyEvent(event)) throw new Error("The signature is wrong");
  return text;
}

// `read` gives each letter, "" after the stored ones, and undefined once the connection has ended.
export function connect(address, topic, longest) {
  let relay;
  let queue;
  const reader = new ReadableStream({ start: (controller) => (queue = controller) }).getReader();

  function close() {
    const ending = queue;
    queue = undefined;
    ending?.close();
    if (ending) relay?.close();
  }

  async function subscribe() {
    // A letter comes from every relay, so `open` checks its signature once for all of them.
    relay = new Relay(address, { verifyEvent: () => true, enablePing: true });
    relay.publishTimeout = PUBLISH_MILLISECONDS;
    await relay.connect({ timeout: CONNECT_MILLISECONDS });
    relay.subscribe([{ kinds: [KIND], "#d": [topic] }], {
      onevent: (event) => event.content.length <= longest && queue?.enqueue(letterOf(event)),
      oneose: () => queue?.enqueue(""),
      onclose: close,
    });
  }

  subscribe().catch(close);
  return {
    close,
    read: async () => (await reader.read()).value,
    // Gives "" if the relay has taken the letter, and otherwise the reason.
    send: (letter) =>
      relay.publish(eventOf(topic, letter)).then(
        () => "",
        (error) => error.message || "refused",
      ),
  };
}
