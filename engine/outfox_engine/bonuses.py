"""What a sheet gives besides points: the kinds of bonus, and where they are printed."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from .areas.grid import Grid
from .areas.row import Row
from .areas.stepping_row import SteppingRow
from .bits import mask, members_of
from .colours import AnyArea, Numbered


class Track(IntEnum):
    """An action that is circled on its track when earned, and crossed when spent."""

    REROLL = 0
    EXTRA_DIE = 1
    RETURN = 2
    JOKER = 3

    @property
    def key(self) -> str:
        """Its name in records and on a `Sheet`."""
        return ("rerolls", "extras", "returns", "jokers")[self]


class Mark(NamedTuple):
    """A bonus that is marked in an area."""

    area: AnyArea | None
    """With None, the player chooses the area too."""
    number: int | None = None
    """What it writes in the next box, 0 for a cross. With None, the player chooses."""


class AnyBonus(Numbered):
    """A bonus of any game: an action on a track, a mark in an area or, with neither, a fox."""

    def __init__(self, label: str, effect: Track | Mark | None = None) -> None:
        self.label = label
        """Its name for players, not yet translated."""
        self.track = effect if isinstance(effect, Track) else None
        self.area = effect.area if isinstance(effect, Mark) else None
        self.number = effect.number if isinstance(effect, Mark) else None
        self.is_fox = effect is None
        self.is_wild = isinstance(effect, Mark) and self.area is None
        self.is_owed = isinstance(effect, Mark) and self.number is None
        """It needs the player's choice, so it is noted as owed and placed by a move."""


class Prize(NamedTuple):
    """A bonus where it is printed: it is earned once all of `boxes` are marked."""

    name: str
    bonus: AnyBonus
    area: AnyArea
    boxes: tuple[int, ...]


class TrackPrize(NamedTuple):
    """A bonus at the end of a track: it is earned with the track's last action."""

    name: str
    bonus: AnyBonus
    track: Track


def beside_rows(area: AnyArea, *bonuses: AnyBonus | None) -> tuple[Prize, ...]:
    assert isinstance(area.kind, Grid)
    return _along(area, "row", area.kind.rows, bonuses)


def under_columns(area: AnyArea, *bonuses: AnyBonus) -> tuple[Prize, ...]:
    assert isinstance(area.kind, Grid)
    return _along(area, "column", area.kind.columns, bonuses)


def under_boxes(area: AnyArea, bonuses: dict[int, AnyBonus]) -> tuple[Prize, ...]:
    """The prizes of a row, by box from 1."""
    assert isinstance(area.kind, Row)
    return tuple(
        Prize(f"{area.key}-{count}", bonus, area, area.kind.needed_for(count - 1))
        for count, bonus in bonuses.items()
    )


def between_rows(area: AnyArea, upper: int, *bonuses: AnyBonus) -> tuple[Prize, ...]:
    """The prizes between a row, from 1, and the next. Each needs the boxes above and below it."""
    assert isinstance(area.kind, Grid)
    pairs = zip(*area.kind.rows[upper - 1 : upper + 1], strict=True)
    return _along(area, f"gap-{upper}", pairs, bonuses)


def before_boxes(area: AnyArea, bonuses: dict[int, AnyBonus]) -> tuple[Prize, ...]:
    """By box from 1, the prizes that need this box and the one before it."""
    return tuple(
        Prize(f"{area.key}-{number}", bonus, area, (number - 2, number - 1))
        for number, bonus in bonuses.items()
    )


def on_side(area: AnyArea, side: str, bonuses: dict[int, AnyBonus]) -> tuple[Prize, ...]:
    """The prizes of one side, by box from the middle outwards."""
    kind = area.kind
    assert isinstance(kind, SteppingRow)
    way = kind.ways.index(side)
    return tuple(
        Prize(f"{area.key}-{side}-{count}", bonus, area, (kind.box_at(way, count),))
        for count, bonus in bonuses.items()
    )


def _along(
    area: AnyArea, line: str, lines: Iterable[tuple[int, ...]], bonuses: Iterable[AnyBonus | None]
) -> tuple[Prize, ...]:
    """A prize needs those boxes of its line that count towards bonuses."""
    return tuple(
        Prize(
            f"{area.key}-{line}-{number}", bonus, area, members_of(area.kind.counted(mask(boxes)))
        )
        for number, (boxes, bonus) in enumerate(zip(lines, bonuses, strict=True), 1)
        if bonus is not None
    )
