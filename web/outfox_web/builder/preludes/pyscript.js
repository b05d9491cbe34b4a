// Added by Outfox. PyScript opens two databases for features that we do not use, and does not start
// where storage is forbidden. This gives its module an empty database in place of the browser's.
const indexedDB = (() => {
  function answer(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
})();
