"""Finished games for the coach's tests, put straight into the page's database."""

import json

from outfox_web.storage import SavedGame, Summary

_WRITE = """async (games) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const db = await done(indexedDB.open((await indexedDB.databases())[0].name));
  const writing = db.transaction(["games", "summaries"], "readwrite");
  for (const [id, save, summary] of JSON.parse(games)) {
    writing.objectStore("games").put(save, id);
    writing.objectStore("summaries").put(summary, id);
  }
  await new Promise((ok) => (writing.oncomplete = ok));
  db.close();
}"""


def store_games(page, games):
    """Takes pairs of record and meta, oldest first. The ids are game-0, game-1 and so on."""
    rows = []
    for number, (record, meta) in enumerate(games):
        when = 1_700_000_000 + 20_000 * number
        save = SavedGame(record, meta, started=when, updated=when).snapshot()
        key = f"game-{number}"
        rows.append([key, save.encode(), Summary.of(key, save, record).encode()])
    page.evaluate(_WRITE, json.dumps(rows))
