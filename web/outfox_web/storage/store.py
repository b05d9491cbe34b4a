"""Saved games and named documents, safe against a second tab and a failing database."""

import asyncio
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from outfox_web.storage import formats
from outfox_web.storage.aside import Aside, aside_key, sort_aside
from outfox_web.storage.backend import Backend, Shelf, StorageError, Trouble
from outfox_web.storage.formats import AnySaved, Json, Save, SavedGame, Summary, UnreadableError
from outfox_web.storage.merging import apply_changes, join_saves

Change = Callable[[Json], object]
RESUME = "resume"
_JOURNAL_ENTRY = formats.Format(1, {"id": str, "resume": bool, "base": str, "save": str})


class Health(NamedTuple):
    """Saving has stopped for this reason, or works again (None)."""

    trouble: Trouble | None


class Forked(NamedTuple):
    """Another tab played this game differently, so this tab's line is now a game of its own."""

    game: AnySaved


class SetAside(NamedTuple):
    """A stored text could not be read, and is kept unchanged."""

    newer: bool


News = Health | Forked | SetAside


class Store:
    """No method raises when the database fails. What could not be written stays in memory,
    is still read back, and is tried again with the next write; listeners get the `News`.

    `journal` takes each save before `save` returns, in case the tab closes before the database
    has it. `tab` remembers this tab's game over a reload.
    """

    def __init__(
        self,
        backend: Backend,
        *,
        journal: MutableMapping[str, str] | None = None,
        tab: MutableMapping[str, str] | None = None,
        lasting_trouble: Trouble | None = None,
    ) -> None:
        self.backend = backend
        self.trouble = lasting_trouble
        self._lasting_trouble = lasting_trouble
        self._journal = {} if journal is None else journal
        self._tab = {} if tab is None else tab
        self._current: AnySaved | None = None
        self._unsaved: dict[AnySaved, str] = {}  # with each one's key in the journal
        self._changes: dict[str, list[Change]] = {}
        self._written: set[tuple[Shelf, str]] = set()  # played games and documents, by this tab
        self._writer: asyncio.Task[None] | None = None
        self._listeners: list[Callable[[News], None]] = []
        self._unheard: list[News] = [Health(lasting_trouble)] if lasting_trouble else []

    @property
    def has_unsaved_work(self) -> bool:
        """Whether closing the tab would lose any played game, or any change to a document."""
        if self._lasting_trouble and self._written:
            return True
        games = (game for game in self._unsaved if not game.summary().is_unplayed)
        return self.trouble is not None and (bool(self._changes) or any(games))

    def listen(self, listener: Callable[[News], None]) -> None:
        """The first listener also gets the news from before it came."""
        self._listeners.append(listener)
        while self._unheard:
            listener(self._unheard.pop(0))

    def save(self, game: AnySaved, *, resume: bool = True) -> None:
        """Queue the game for writing and, with `resume`, make it the one to open next time."""
        save = game.snapshot()
        if game.base is not None and game.base.record != save.record:
            game.updated = formats.now()
        if resume:
            self._current = game
            self._tab[RESUME] = game.id
        self._unsaved.setdefault(game, formats.new_id())
        self._note(game)
        self._start_writing()

    def recover(self) -> None:
        """Queue the saves that closed tabs left in the journal. An unreadable one stays there."""
        for key, text in list(self._journal.items()):
            with suppress(UnreadableError):
                game_id, resume, base, save = _JOURNAL_ENTRY.decode(text)
                game = formats.Saved.of(game_id, Save.decode(save))
                game.base = Save.decode(base) if base else None
                self._unsaved[game] = key
                if resume and self._tab.get(RESUME, game.id) == game.id:
                    self._current = game
                self._start_writing()

    async def settled(self) -> bool:
        """Wait for the queue. True if everything so far is in the database."""
        while self._writer is not None and not self._writer.done():
            await asyncio.shield(self._writer)
        return not (self._unsaved or self._changes or self._lasting_trouble)

    async def resume(self) -> SavedGame | None:
        """The game that this tab had open or, in a new tab, the one saved last."""
        await self.settled()
        game_id = self._current.id if self._current else self._tab.get(RESUME)
        with self._guarded():
            game_id = game_id or await self.backend.get(Shelf.STATE, RESUME)
        return await self.load(game_id) if game_id else None

    async def load(self, game_id: str) -> SavedGame | None:
        """Like `load_any`, but None for a score pad too."""
        game = await self.load_any(game_id)
        return game if isinstance(game, SavedGame) else None

    async def load_any(self, game_id: str) -> AnySaved | None:
        """The game or pad, or None if it is gone or cannot be read (it is then set aside)."""
        await self.settled()
        for game in self._unsaved:
            if game.id == game_id:
                return game
        with self._guarded():
            if (text := await self.backend.get(Shelf.GAMES, game_id)) is not None:
                try:
                    return formats.Saved.of(game_id, Save.decode(text))
                except UnreadableError as error:
                    await self._set_aside(Shelf.GAMES, game_id, text, error)
        return None

    async def summaries(self) -> list[Summary]:
        """Every game, the one played last first."""
        await self.settled()
        found = {}
        with self._guarded():
            texts = await self.backend.items(Shelf.SUMMARIES)
            for game_id in await self.backend.keys(Shelf.GAMES):
                try:
                    found[game_id] = Summary.decode(game_id, texts.get(game_id, ""))
                except UnreadableError:
                    if (game := await self.load_any(game_id)) is not None:
                        self.save(game, resume=False)  # which writes a new summary
                        found[game_id] = game.summary()
        found.update({game.id: game.summary() for game in self._unsaved})
        return sorted(found.values(), key=lambda summary: summary.updated, reverse=True)

    async def delete(self, game_id: str) -> bool:
        """Remove a game for good. False if the database refused."""
        await self.settled()
        for game in [game for game in self._unsaved if game.id == game_id]:
            self._dequeue(game)
        return await self._remove((Shelf.GAMES, game_id), (Shelf.SUMMARIES, game_id))

    async def drop_unplayed(self, game_id: str) -> None:
        """Remove a game if it was only ever laid out, unless another tab plays it meanwhile."""
        await self.settled()
        for game in list(self._unsaved):
            if game.id == game_id and game.summary().is_unplayed:
                self._dequeue(game)
        with self._guarded(), suppress(UnreadableError):
            slot = Shelf.SUMMARIES, game_id
            text = await self.backend.get(*slot)
            if Summary.decode(game_id, text or "").is_unplayed:
                await self.backend.swap({slot: text}, {slot: None, (Shelf.GAMES, game_id): None})

    async def document(self, name: str) -> Json:
        """A copy of the named document; empty if there is none."""
        content: Json = {}
        await self.settled()
        with self._guarded():
            _text, content = await self._read_document(name)
        for change in self._changes.get(name, ()):
            change(content)
        return content

    async def update_document(self, name: str, change: Change) -> Json:
        """Let `change` alter the document in place. It runs again if another tab wrote first."""
        content = await self.document(name)
        change(content)
        formats.encode_document(content)  # a faulty change fails here, not in the queue
        self._changes.setdefault(name, []).append(change)
        self._start_writing()
        await self.settled()
        return content

    async def aside(self) -> list[Aside]:
        """What is set aside, after putting back all that this release can read."""
        with self._guarded():
            return await sort_aside(self.backend)
        return []

    async def discard(self, item: Aside) -> bool:
        return await self._remove((Shelf.ASIDE, item.key))

    async def contents(self, shelf: Shelf) -> dict[str, str]:
        """The texts of a shelf, with whatever is waiting to be written there."""
        await self.settled()
        texts = {}
        with self._guarded():
            texts = await self.backend.items(shelf)
        if shelf is Shelf.DOCUMENTS:
            for name in list(self._changes):
                texts[name] = formats.encode_document(await self.document(name))
        for game, journal_key in self._unsaved.items():
            # If the game is stored too, another tab may have put moves there.
            key = f"{game.id}-{journal_key[:4]}" if game.id in texts else game.id
            if shelf is Shelf.GAMES:
                texts[key] = game.snapshot().encode()
            elif shelf is Shelf.SUMMARIES:
                texts[key] = game.summary().encode()
        return texts

    def _note(self, game: AnySaved) -> None:
        base, save = game.base.encode() if game.base else "", game.snapshot().encode()
        entry = _JOURNAL_ENTRY.encode(
            id=game.id, resume=game is self._current, base=base, save=save
        )
        self._journal[self._unsaved[game]] = entry

    def _dequeue(self, game: AnySaved) -> None:
        self._journal.pop(self._unsaved.pop(game), None)

    def _start_writing(self) -> None:
        if self._writer is None or self._writer.done():
            self._writer = asyncio.ensure_future(self._write_queue())

    async def _write_queue(self) -> None:
        with self._guarded():
            while self._unsaved or self._changes:
                if self._unsaved:
                    await self._write_game(next(iter(self._unsaved)))
                else:
                    await self._write_document(next(iter(self._changes)))
            self._set_trouble(self._lasting_trouble)

    async def _write_game(self, game: AnySaved) -> None:
        """One attempt: the game stays in the queue if it, or what is stored, changed meanwhile."""
        stored = await self.backend.get(Shelf.GAMES, game.id)
        mine, record = game.snapshot(), game.record
        try:
            joined = mine if stored is None else join_saves(game.base, mine, Save.decode(stored))
            if joined is not None and joined.record != mine.record:
                record = joined.replay()
        except UnreadableError as error:
            await self._set_aside(Shelf.GAMES, game.id, stored or "", error)
            return
        if joined is None:
            self._fork(game)
            return
        summary = Summary.of(game.id, joined, record)
        writes = {
            (Shelf.GAMES, game.id): joined.encode(),
            (Shelf.SUMMARIES, game.id): summary.encode(),
        }
        if game is self._current:
            writes[Shelf.STATE, RESUME] = game.id
        if not await self.backend.swap({(Shelf.GAMES, game.id): stored}, writes):
            return
        if not summary.is_unplayed:
            self._written.add((Shelf.GAMES, game.id))
        changed_meanwhile = game.snapshot() != mine
        apply_changes(game.meta, before=mine.meta, after=formats.copied(joined.meta))
        game.base = mine._replace(meta=joined.meta)
        if changed_meanwhile:
            self._note(game)
        else:
            self._dequeue(game)

    def _fork(self, game: AnySaved) -> None:
        game.id, game.base = formats.new_id(), None
        self.save(game, resume=game is self._current)
        self._tell(Forked(game))

    async def _write_document(self, name: str) -> None:
        stored, content = await self._read_document(name)
        changes = list(self._changes[name])
        for change in changes:
            change(content)
        slot = Shelf.DOCUMENTS, name
        if await self.backend.swap({slot: stored}, {slot: formats.encode_document(content)}):
            self._written.add(slot)
            del self._changes[name][: len(changes)]
            if not self._changes[name]:
                del self._changes[name]

    async def _read_document(self, name: str) -> tuple[str | None, Json]:
        text = await self.backend.get(Shelf.DOCUMENTS, name)
        try:
            return text, formats.decode_document(text)
        except UnreadableError as error:
            await self._set_aside(Shelf.DOCUMENTS, name, text or "", error)
            return None, {}

    async def _set_aside(self, shelf: Shelf, key: str, text: str, error: UnreadableError) -> None:
        writes = {(shelf, key): None, (Shelf.ASIDE, aside_key(shelf, key, text)): text}
        if shelf is Shelf.GAMES:
            writes[Shelf.SUMMARIES, key] = None
        await self.backend.swap({(shelf, key): text}, writes)
        self._tell(SetAside(error.newer))

    async def _remove(self, *slots: tuple[Shelf, str]) -> bool:
        with self._guarded():
            await self.backend.swap({}, dict.fromkeys(slots))
            self._written.difference_update(slots)
            self._start_writing()  # there may be room now for what is waiting
            return True
        return False

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._set_trouble(error.trouble)

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble is not self.trouble:
            self.trouble = trouble
            self._tell(Health(trouble))

    def _tell(self, news: News) -> None:
        if not self._listeners:
            self._unheard.append(news)
        for listener in self._listeners:
            listener(news)
