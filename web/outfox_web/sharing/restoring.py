"""Taking a backup from the store, and merging one into it. A merge only ever adds."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from outfox_web.sharing.backup import SHELVES, Backup
from outfox_web.storage import Store, Summary
from outfox_web.storage.aside import aside_key
from outfox_web.storage.backend import Shelf, StorageError
from outfox_web.storage.formats import Save, UnreadableError, decode_document
from outfox_web.storage.merging import absorb

BATCH = 200  # games to a transaction: the page can show progress in between

Writes = dict[tuple[Shelf, str], str | None]


@dataclass
class Restored:
    """How many games were new, were here already, and could not be read or stored."""

    added: int = 0
    known: int = 0
    aside: int = 0
    not_stored: int = 0


async def take_backup(store: Store) -> Backup:
    """Everything, including what could not be written."""
    return {shelf: await store.contents(shelf) for shelf in SHELVES}


async def restore(
    store: Store, backup: Backup, on_progress: Callable[[float], None] = lambda share: None
) -> Restored:
    """Merge a backup. Doing it twice adds nothing, and no stored game is changed.

    A game that the backup has further on, or played differently, is added as a second game.
    """
    await store.settled()
    result = Restored()
    ids = list(backup[Shelf.GAMES])
    try:
        stored = await store.backend.items(Shelf.GAMES)
        for start in range(0, len(ids), BATCH):
            while not await _add_games(store, backup, ids[start : start + BATCH], stored, result):
                stored = await store.backend.items(Shelf.GAMES)  # another tab came between
            on_progress(min(1, (start + BATCH) / len(ids)))
        await _add_documents(store, backup)
    except StorageError:
        result.not_stored = len(ids) - result.added - result.known - result.aside
    return result


async def _add_games(
    store: Store, backup: Backup, ids: list[str], stored: dict[str, str], result: Restored
) -> bool:
    added: Writes = {}
    summaries: Writes = {}
    aside: Writes = {}
    for game_id in ids:
        text = backup[Shelf.GAMES][game_id]
        try:
            save = Save.decode(text)
            if (place := _free_id(game_id, save, stored)) is not None:
                summaries[Shelf.SUMMARIES, place] = _summary(game_id, save, backup)
                added[Shelf.GAMES, place] = text
        except UnreadableError:
            aside[Shelf.ASIDE, aside_key(Shelf.GAMES, game_id, text)] = text
    writes = added | summaries | aside
    if writes and not await store.backend.swap(dict.fromkeys(added), writes):
        return False
    result.added += len(added)
    result.aside += len(aside)
    result.known += len(ids) - len(added) - len(aside)
    return True


def _free_id(game_id: str, save: Save, stored: dict[str, str]) -> str | None:
    """Where the game goes; None if all its moves are here already."""
    while game_id in stored:
        try:
            if Save.decode(stored[game_id]).record.startswith(save.record):
                return None
        except UnreadableError:
            pass
        game_id += f"-{zlib.crc32(ascii(save.record).encode()):08x}"
    return game_id


def _summary(game_id: str, save: Save, backup: Backup) -> str:
    """Replaying thousands of games would take minutes, so each is checked when it is opened."""
    try:
        return Summary.decode(game_id, backup[Shelf.SUMMARIES].get(game_id, "")).encode()
    except UnreadableError:
        return Summary.of(game_id, save, save.replay()).encode()


async def _add_documents(store: Store, backup: Backup) -> None:
    aside: Writes = {(Shelf.ASIDE, key): text for key, text in backup[Shelf.ASIDE].items()}
    for name, text in backup[Shelf.DOCUMENTS].items():
        try:
            await store.update_document(name, partial(absorb, other=decode_document(text)))
        except UnreadableError:
            aside[Shelf.ASIDE, aside_key(Shelf.DOCUMENTS, name, text)] = text
    if aside:
        await store.backend.swap({}, aside)
