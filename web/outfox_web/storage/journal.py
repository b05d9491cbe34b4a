"""Saves on their way to the database, kept where they can be written without waiting."""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from typing import NamedTuple

from outfox_web.storage.formats import JOURNAL_ENTRY, AnySaved, Save, Saved, UnreadableError


class Entry(NamedTuple):
    key: str
    game: AnySaved
    resume: bool


class Journal:
    def __init__(self, texts: MutableMapping[str, str]) -> None:
        self._texts = texts

    def note(self, key: str, game: AnySaved, *, resume: bool) -> None:
        base = game.base.encode() if game.base else ""
        save = game.snapshot().encode()
        self._texts[key] = JOURNAL_ENTRY.encode(id=game.id, resume=resume, base=base, save=save)

    def drop(self, key: str) -> None:
        self._texts.pop(key, None)

    def entries(self) -> Iterator[Entry]:
        """What closed tabs left behind. An entry that cannot be read stays where it is."""
        for key, text in list(self._texts.items()):
            with suppress(UnreadableError):
                game_id, resume, base, save = JOURNAL_ENTRY.decode(text)
                game = Saved.of(game_id, Save.decode(save))
                game.base = Save.decode(base) if base else None
                yield Entry(key, game, resume)
