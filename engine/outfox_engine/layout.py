"""The first game's sheet as plain tables, for code that does not yet go by its description."""

from typing import Any

from .bits import mask
from .games.clever import RULES, Area, Bonus, Die
from .rules import CHOICE_ROUND, PICKS_PER_TURN, ROUNDS

__all__ = ["CHOICE_ROUND", "PICKS_PER_TURN", "ROUNDS", "Area", "Bonus", "Die", "mask"]

_kinds: list[Any] = [area.kind for area in Area]
AREAS, DICE, DIE_AREAS, PRIZES = RULES.areas, RULES.dice, RULES.areas_of, RULES.prizes
YELLOW_NUMBERS: tuple[int, ...] = tuple(_kinds[0].numbers.values())
YELLOW_BOXES: tuple[int, ...] = _kinds[0].boxes
YELLOW_COLUMNS: tuple[tuple[int, ...], ...] = _kinds[0].columns
YELLOW_DIAGONAL: tuple[int, ...] = _kinds[0].diagonal
YELLOW_POINTS: tuple[int, ...] = _kinds[0].column_points
BLUE_BOXES: tuple[int, ...] = _kinds[1].boxes
BLUE_ROWS: tuple[tuple[int, ...], ...] = _kinds[1].rows
BLUE_COLUMNS: tuple[tuple[int, ...], ...] = _kinds[1].columns
BLUE_POINTS: tuple[int, ...] = _kinds[1].points_by_count
GREEN_LEAST: tuple[int, ...] = _kinds[2].least
GREEN_POINTS: tuple[int, ...] = _kinds[2].points_by_count
ORANGE_FACTORS: tuple[int, ...] = _kinds[3].factors
ROW_LENGTH, TRACK_LENGTH, ROUND_BONUSES = 11, 7, RULES.round_bonuses
BONUS_MARKS = {b: (b.area, b.number or 0) for b in RULES.bonuses if b.area is not None}
