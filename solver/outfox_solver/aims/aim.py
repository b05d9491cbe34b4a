"""What a player plays for."""

from typing import Final, Literal, TypeAlias

from outfox_engine import Table

POINTS: Final = "points"
WIN: Final = "win"
Aim: TypeAlias = Literal["points", "win"] | int
"""A number asks for at least that many points in a solo game."""

HIGHEST_TARGET = 999


def parse_aim(text: str) -> Aim:
    """Raises `ValueError`."""
    if text == POINTS:
        return POINTS
    if text == WIN:
        return WIN
    if text.isdecimal() and 0 < int(text) <= HIGHEST_TARGET:
        return int(text)
    raise ValueError(f"an aim is {POINTS}, {WIN}, or a total from 1 to {HIGHEST_TARGET}")


def aim_at(table: Table, aim: Aim) -> Aim:
    """The aim, or `POINTS` where it cannot apply: a win needs all sheets, and a target is solo."""
    aim = parse_aim(str(aim))
    applies = table.sheets > 1 if aim == WIN else table.is_solo
    return aim if applies else POINTS
