"""A game as text: who played, and every event in order. `reader` turns the text back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from .errors import NotationError
from .events import Event, Roll
from .games import FIRST_GAME
from .language import _
from .position import Position
from .rules import Rules
from .starts import Start
from .turns import Table

NEWEST_FORMAT = 2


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
    start: Start | None = None
    """Where the events begin, if not with empty sheets."""

    @classmethod
    def new(
        cls,
        players: Iterable[str] = (),
        seed: str | None = None,
        table: Table | None = None,
        start: Start | None = None,
    ) -> Record:
        """An unstarted game. Everything is tidied as a reader would, so its text reads back.

        Without a `table`, the named players play the first game.
        An impossible `start` raises `NotationError`.
        """
        names = tuple(map(tidy, players))
        if not all(names):
            raise NotationError(_("A player needs a name"))
        table = table or Table(len(names) or 1, rules=FIRST_GAME)
        if (len(names) or 1) != table.sheets:
            raise ValueError(f"{len(names)} names for {table.sheets} sheets")
        start = start and start.as_read(table.rules)
        position = start.position(table) if start else Position.start(table)
        return cls(names, tidy(seed or "") or None, (), (), position, start)

    @property
    def table(self) -> Table:
        return self.position.table

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def format(self) -> int:
        """The oldest format that can hold the record, so that older releases read all they can."""
        has_unseen = any(isinstance(event, Roll) and event.unseen for event in self.events)
        return 1 if self.rules is FIRST_GAME and self.start is None and not has_unseen else 2

    @property
    def first_position(self) -> Position:
        return self.start.position(self.table) if self.start else Position.start(self.table)

    def play(self, *events: Event) -> Record:
        """The record with these events added. Raises `IllegalMoveError`."""
        position, played = self.position, list(self.events)
        for event in events:
            played.append(position.checked(event))
            position = position.after(played[-1])
        return self._replace(events=tuple(played), position=position)

    def until(self, count: int) -> Record:
        """The record cut off after its first `count` events."""
        position = reduce(Position.after, self.events[:count], self.first_position)
        return self._replace(events=self.events[:count], position=position)

    def positions(self) -> Iterator[Position]:
        """The position before each event, and last the one after them all."""
        return accumulate(self.events, Position.after, initial=self.first_position)

    def with_seed(self, seed: str | None) -> Record:
        return self._replace(seed=tidy(seed or "") or None)

    def without_seed(self) -> Record:
        """The record as advice may see it: it tells nothing of the dice to come."""
        return self.with_seed(None)

    def with_header(self, key: str, value: str | None) -> Record:
        """The record with this as its only line of that key or, given None, with no such line."""
        others = tuple(header for header in self.headers if header[0] != key)
        return self._replace(headers=others if value is None else (*others, (key, tidy(value))))

    def __str__(self) -> str:
        header = [("format", str(self.format))]
        if self.rules is not FIRST_GAME:
            header.append(("game", self.rules.key))
        header += [("player", name) for name in self.players]
        if self.table.own_seat is not None:
            header.append(("own-seat", f"{self.table.own_seat + 1} of {self.table.players}"))
        if self.seed is not None:
            header.append(("seed", self.seed))
        if self.start is not None:
            header += self.start.headers()
        lines = [f"{key}: {value}".rstrip() for key, value in (*header, *self.headers)]
        return "\n".join([*lines, "", *map(str, self.events)]) + "\n"


def tidy(text: str) -> str:
    """The text on one line, with single plain spaces and no byte-order mark."""
    return " ".join(text.replace("\ufeff", "").split())
