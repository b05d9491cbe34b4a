"""Puts questions to the compiled adviser, which is the same file in the page and in a terminal.

A call cannot be interrupted, so each is short. None leaves anything behind that a later answer
depends on, so callers may take turns.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple
from zlib import crc32

from outfox_engine import Move, Position
from outfox_engine.rules import Rules
from outfox_engine.views import View

from .. import shipped
from ..aims.aim import POINTS, WIN, Aim
from ..aims.chance import Total
from ..games import require_adviser
from ..limits import ADVICE_LIMITS, FINISH_SLICE, PLAYOUT_LIMITS, WIDEST_FINISH, Limits
from ..odd_sheets import is_odd
from . import engines, layouts
from .images import network_image
from .layouts import QUESTION, RATING, REPLY, Task
from .seats import all_moves, packed_seat, place_of

_epochs = count(1)


class Rating(NamedTuple):
    """Figures are in `POINT`s, and hold at the end of the line."""

    line: tuple[Move, ...]
    """A move and those that best follow it. It may stop short of the next throw or `done`."""
    mean: int
    value: int
    """What the line is worth for the aim, on the scale of points."""
    banked: int
    """The whole points that are on the sheet."""
    key: int
    """It is equal for lines that end in the same position."""
    lead: float
    means: tuple[int, ...]
    """Every seat's, if the aim is to win."""
    totals: tuple[Total, ...]
    """The same as a chance sees them."""
    ranks: tuple[int, ...]
    """Every such seat's final rank, or the mover's alone. They are empty if a throw remains."""


class Outcomes(NamedTuple):
    totals: tuple[int, ...]
    """By sample, the final total or its estimate after the last throw, in `POINT`s."""
    work: int
    """The positions that were valued."""


def rate(view: View, aim: Aim) -> Iterator[list[Rating] | None]:
    """Yields a rating for each legal move, and again if it takes long to try every ending.

    In between it yields None. It gives up on the endings after `WIDEST_FINISH` moves.
    """
    position, epoch = view.position, next(_epochs)
    machine = _machine(position.rules)
    limits = ADVICE_LIMITS._replace(finish_limit=FINISH_SLICE)
    for attempt in range(WIDEST_FINISH // FINISH_SLICE):
        rated = machine.ask(Task.RATE, view, position.mover, aim, limits, epoch=epoch)
        is_cut_short = machine.reply()["is_cut_short"]
        yield None if attempt and is_cut_short else machine.ratings(position, aim, rated)
        if not is_cut_short:
            return


def stand(view: View, seat: int, aim: Aim = POINTS) -> Rating:
    """The seat as it stands, with no line. Dice that are thrown but not picked from are ignored."""
    machine = _machine(view.position.rules)
    machine.ask(Task.STAND, view, seat, aim, ADVICE_LIMITS)
    return machine.ratings(view.position, aim, 1, seat)[0]._replace(line=())


def first_guess(position: Position) -> int:
    """What a playout that stops at this decision makes of it."""
    machine = _machine(position.rules)
    rated = machine.ask(
        Task.RATE, View(position), position.mover, POINTS, PLAYOUT_LIMITS, epoch=next(_epochs)
    )
    return max(rating.mean for rating in machine.ratings(position, POINTS, rated))


def first_layer(position: Position, seat: int) -> tuple[int, ...]:
    """The units of the table's usual network as it looks at a seat whose game is not over."""
    machine, network = _machine(position.rules), shipped.network_for_points(position.table)
    machine.ask(Task.STAND, View(position), seat, POINTS, ADVICE_LIMITS, network)
    return tuple(machine.reply()["units"])


def left_to_others(position: Position, pick: Move) -> int:
    """What the others can expect, in all, from the platter as this pick leaves it."""
    machine = _machine(position.rules)
    view, line = View(position), machine.numbered([pick])
    network = shipped.network_for_points(position.table)
    return machine.ask(Task.LEAVE, view, position.mover, POINTS, ADVICE_LIMITS, network, line=line)


class Playouts:
    """Plays one seat on. The dice follow from its position alone, never from the game's seed."""

    def __init__(self, position: Position, seat: int, throws: int, *, purpose: int = 0) -> None:
        """Another `purpose` gives other dice."""
        self._machine = _machine(position.rules)
        self._network = _network_for(position, seat, POINTS)
        self._seat = packed_seat(position, seat)
        self._seed, self._throws = crc32(self._seat, purpose), throws

    def after(self, line: Sequence[Move], samples: range) -> Outcomes:
        """A sample has the same dice after any line. Each six from 0 are free of much luck."""
        assert len(samples) <= layouts.MOST_SAMPLES
        question = QUESTION.pack(
            **PLAYOUT_LIMITS._asdict(),
            seed=self._seed,
            throws=self._throws,
            first_sample=samples.start,
            samples=len(samples),
            line=self._machine.numbered(line),
            line_length=len(line),
        )
        self._machine.call(Task.PLAY_ON, question + self._seat, self._network, has_aim=False)
        reply = self._machine.reply()
        return Outcomes(reply["outcomes"][: len(samples)], reply["spent"])


class _Machine:
    """One game's compiled file, with the networks that it has been asked to use."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._moves = rules, all_moves(rules)
        self._numbers = {move: number for number, move in enumerate(self._moves)}
        self._instance = engines.instantiate(shipped.read_weights(shipped.kernel_path(rules)))
        self._desk = self._instance.allocate(layouts.DESK_BYTES)
        self._networks: dict[tuple[str, bool], int] = {}

    def numbered(self, line: Sequence[Move]) -> list[int]:
        return [self._numbers[move] for move in line]

    def ask(
        self,
        task: Task,
        view: View,
        seat: int,
        aim: Aim,
        limits: Limits,
        name: str = "",
        **more: Any,
    ) -> int:
        """`name` is that of the network, if it is not to be the best one for the seat."""
        position, table = view.position, view.position.table
        odds = require_adviser(self._rules).odds[table.players]
        code = layouts.FOR_POINTS if aim == POINTS else layouts.TO_WIN if aim == WIN else aim
        question = QUESTION.pack(**odds._asdict() | limits._asdict() | more, aim=code)
        seats = [seat, *(table.seats if aim == WIN or task is Task.LEAVE else ())]
        packed = (packed_seat(position, each, view.hidden) for each in seats)
        name = name or _network_for(position, seat, aim)
        return self.call(task, question + b"".join(packed), name, has_aim=aim != POINTS)

    def call(self, task: Task, message: bytes, name: str, *, has_aim: bool) -> int:
        network = self._network(name, has_aim=has_aim)
        self._instance.write(self._desk, message)
        return self._instance.call(task, self._desk, network)

    def reply(self) -> dict[str, Any]:
        return REPLY.unpack(self._instance.read(self._desk + layouts.REPLY_AT, REPLY.size))[0]

    def ratings(
        self, position: Position, aim: Aim, rated: int, seat: int | None = None
    ) -> list[Rating]:
        place = place_of(position, position.mover if seat is None else seat)
        seats = slice(position.table.players) if aim == WIN else slice(place, place + 1)
        data = self._instance.read(self._desk + layouts.RATINGS_AT, rated * RATING.size)
        return [
            Rating(
                tuple([self._moves[move] for move in each["line"][: each["line_length"]]]),
                each["means"][place],
                each["value"],
                each["banked"],
                each["key"],
                each["lead"],
                each["means"][seats],
                tuple(map(Total, each["centres"][seats], each["variances"][seats])),
                each["ranks"][seats] if each["is_exact"] else (),
            )
            for each in RATING.unpack(data)
        ]

    def _network(self, name: str, *, has_aim: bool) -> int:
        if (name, has_aim) not in self._networks:
            weights = shipped.shipped_weights(self._rules, name)
            further = shipped.shipped_head(self._rules, name, weights) if has_aim else None
            image = network_image(len(self._networks), weights, further)
            self._networks[name, has_aim] = self._instance.allocate(len(image))
            self._instance.write(self._networks[name, has_aim], image)
        return self._networks[name, has_aim]


def _network_for(position: Position, seat: int, aim: Aim) -> str:
    if aim != POINTS:
        return shipped.network_for_chances(position.table)
    return shipped.ODD if is_odd(position, seat) else shipped.network_for_points(position.table)


@cache
def _machine(rules: Rules) -> _Machine:
    return _Machine(rules)
