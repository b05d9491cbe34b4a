// Answers a blob with its bytes. A large one comes in many pieces, which would keep the page busy.

addEventListener("message", async ({ data }) => {
  const bytes = await data.arrayBuffer().catch(() => null);
  postMessage(bytes, bytes ? [bytes] : []);
});
