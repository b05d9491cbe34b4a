"""A game as text: who played, and every event in order. `reader` turns the text back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from .errors import NotationError
from .events import Event
from .language import _
from .position import Position
from .turns import Table

FORMAT = 1


class Record(NamedTuple):
    """An immutable game so far, always legal. `str()` gives its text."""

    players: tuple[str, ...]
    """Names in seat order; a game with one sheet may have none."""
    seed: str | None
    headers: tuple[tuple[str, str], ...]
    """Header lines that the engine keeps and does not read."""
    events: tuple[Event, ...]
    position: Position
    """Where the events lead."""

    @classmethod
    def new(
        cls, players: Iterable[str] = (), seed: str | None = None, table: Table | None = None
    ) -> Record:
        """An unstarted game. Names and seed are tidied as a reader would, so its text reads back.

        `table` is needed only to follow one sheet at a larger table.
        """
        names = tuple(map(tidy, players))
        if not all(names):
            raise NotationError(_("A player needs a name"))
        table = table or Table(len(names) or 1)
        if (len(names) or 1) != table.sheets:
            raise ValueError(f"{len(names)} names for {table.sheets} sheets")
        return cls(names, tidy(seed or "") or None, (), (), Position.start(table))

    @property
    def table(self) -> Table:
        return self.position.table

    def play(self, *events: Event) -> Record:
        """The record with these events added. Raises `IllegalMoveError`."""
        position = self.position
        for event in events:
            position = position.play(event)
        return self._replace(events=self.events + events, position=position)

    def until(self, count: int) -> Record:
        """The record cut off after its first `count` events."""
        start = self._replace(events=(), position=Position.start(self.table))
        return start.play(*self.events[:count])

    def positions(self) -> Iterator[Position]:
        """The position before each event, and last the one after them all."""
        return accumulate(self.events, Position.play, initial=Position.start(self.table))

    def __str__(self) -> str:
        header = [("format", str(FORMAT)), *(("player", name) for name in self.players)]
        if self.table.own_seat is not None:
            header.append(("own-seat", f"{self.table.own_seat + 1} of {self.table.players}"))
        if self.seed is not None:
            header.append(("seed", self.seed))
        lines = [f"{key}: {value}".rstrip() for key, value in (*header, *self.headers)]
        return "\n".join([*lines, "", *map(str, self.events)]) + "\n"


def tidy(text: str) -> str:
    """The text on one line, with single plain spaces and no byte-order mark."""
    return " ".join(text.replace("\ufeff", "").split())
