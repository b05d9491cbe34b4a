"""Taking a backup from the store, and merging one into it. A merge loses no move."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from outfox_web.meta import Meta
from outfox_web.people import People, find_owner, knows_owner
from outfox_web.sharing.backup import SHELVES, Backup
from outfox_web.storage import Store, Summary
from outfox_web.storage.aside import aside_key
from outfox_web.storage.backend import Shelf, StorageError
from outfox_web.storage.formats import (
    SETTINGS,
    Json,
    Save,
    UnreadableError,
    copied,
    decode_document,
    readable_saves,
)
from outfox_web.storage.merging import continues_renamed, gather_meta, join_documents

BATCH = 200  # games to a transaction: the page can show progress in between

Writes = dict[tuple[Shelf, str], str | None]


class Restored(NamedTuple):
    """How many games were new, were here already, could not be read or stored, or went further."""

    added: int = 0
    known: int = 0
    aside: int = 0
    not_stored: int = 0
    continued: int = 0


async def take_backup(store: Store) -> Backup:
    """Everything, including what could not be written."""
    return {shelf: await store.contents(shelf) for shelf in SHELVES}


async def restore(
    store: Store, backup: Backup, on_progress: Callable[[float], None] = lambda share: None
) -> Restored:
    """Merge a backup. Doing it twice changes nothing more.

    A game that the backup has further on goes on here. One played differently is a second game.
    """
    await store.settled()
    ids, counts = list(backup[Shelf.GAMES]), Counter[str]()
    with suppress(StorageError):
        here = _Games(await store.backend.items(Shelf.GAMES))
        for start in range(0, len(ids), BATCH):
            batch = ids[start : start + BATCH]
            while not (outcomes := await _add_games(store, backup, batch, here)):
                here = _Games(await store.backend.items(Shelf.GAMES))  # another tab came between
            counts.update(outcomes)
            on_progress(counts.total() / len(ids))
        await _add_documents(store, backup)
    return Restored(**counts, not_stored=len(ids) - counts.total())


class _Games:
    """The stored games. Versions of one game have ids that are alike up to the first hyphen."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts
        self._versions: dict[str, list[str]] = defaultdict(list)
        for game_id in texts:
            self._versions[game_id.partition("-")[0]].append(game_id)

    def place(self, game_id: str, save: Save) -> tuple[str, Save] | None:
        """The id under which a backup's game belongs, and what to store; None if that is here."""
        ids = sorted(self._versions[game_id.partition("-")[0]], key=lambda each: each != game_id)
        versions = list(readable_saves({each: self.texts[each] for each in ids}))
        for known_id, known in versions:
            if continues_renamed(known.record, save.record):
                gather_meta(meta := copied(known.meta), save.meta)
                return None if meta == known.meta else (known_id, known._replace(meta=meta))
        for known_id, known in versions:
            if continues_renamed(save.record, known.record):
                meta = known.meta | copied(save.meta)
                if "undone" not in save.meta:
                    meta.pop("undone", None)  # It led on from the shorter record.
                gather_meta(meta, known.meta)
                return known_id, save._replace(meta=meta)
        while game_id in self.texts:
            game_id += f"-{zlib.crc32(ascii(save.record).encode()):08x}"
        return game_id, save


async def _add_games(store: Store, backup: Backup, ids: list[str], here: _Games) -> list[str]:
    """For each game the field of `Restored` that counts it. Empty if nothing could be swapped."""
    expected: Writes = {}
    writes: Writes = {}
    outcomes = dict.fromkeys(ids, "known")
    for game_id in ids:
        text = backup[Shelf.GAMES][game_id]
        try:
            original = Save.decode(text)
            if (found := here.place(game_id, original)) is None:
                continue
            place, save = found
            stored = backup[Shelf.SUMMARIES].get(game_id, "")
            is_backups = save.record == original.record
            writes[Shelf.SUMMARIES, place] = _summary(place, save, stored if is_backups else "")
        except UnreadableError:
            writes[Shelf.ASIDE, aside_key(Shelf.GAMES, game_id, text)] = text
            outcomes[game_id] = "aside"
            continue
        before = expected.setdefault((Shelf.GAMES, place), here.texts.get(place))
        if before is None or Save.decode(before).record != save.record:
            outcomes[game_id] = "continued" if before else "added"
        writes[Shelf.GAMES, place] = here.texts[place] = text if save == original else save.encode()
    return [] if writes and not await store.backend.swap(expected, writes) else [*outcomes.values()]


def _summary(game_id: str, save: Save, stored: str) -> str:
    """Replaying thousands of games would take minutes, so each is checked when it is opened."""
    try:
        summary = Summary.decode(game_id, stored)
    except UnreadableError:
        summary = Summary.of(game_id, save, save.replay())
    return summary._replace(meta=Meta.of(save.meta)).encode()


async def _add_documents(store: Store, backup: Backup) -> None:
    aside: Writes = {(Shelf.ASIDE, key): text for key, text in backup[Shelf.ASIDE].items()}
    for name, text in backup[Shelf.DOCUMENTS].items():
        try:
            other = decode_document(text)
            if name == SETTINGS:
                people = _people_of(other, backup)
                await store.update_document(name, partial(_join_settings, other, people))
            else:
                await store.update_document(name, partial(join_documents, name, other=other))
        except UnreadableError:
            aside[Shelf.ASIDE, aside_key(Shelf.DOCUMENTS, name, text)] = text
    if aside:
        await store.backend.swap({}, aside)


def _join_settings(other: Json, their_people: People, local: Json) -> None:
    people = People.of(local).with_backup(their_people)
    join_documents(SETTINGS, local, other)
    if people != People.of(local):
        local.update(people.to_settings())


def _people_of(settings: Json, backup: Backup) -> People:
    if knows_owner(settings):
        return People.of(settings)
    summaries = []
    for game_id, text in backup[Shelf.SUMMARIES].items():
        with suppress(UnreadableError):
            summaries.append(Summary.decode(game_id, text))
    return find_owner(settings, summaries)
