// Answers a blob with its bytes. A large one arrives in many pieces, which would keep the page busy.

onmessage = async ({ data }) => {
  const bytes = await data.arrayBuffer().catch(() => null);
  postMessage(bytes, bytes ? [bytes] : []);
};
