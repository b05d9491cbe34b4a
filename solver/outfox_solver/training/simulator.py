"""The rules for one seat, compiled for speed from the engine's own tables.

A move is its index in `MOVES`, which is sorted by text so that the lower index wins a tie.
"""

import numpy as np

from outfox_engine import DONE, PASS, REROLL, Action, Area, Bonus, Die, Move, layout

from ..features import (
    ACTIVE_EXTRAS,
    FIRST_THROW,
    PASSIVE_EXTRAS,
    PASSIVE_THROW,
    THIRD_THROW,
    bit_count,
)
from .kernels import Array, Struct, compiled

OVER = PASSIVE_EXTRAS + 1
ALL_DICE = 63
YELLOW, BLUE, GREEN, ORANGE, PURPLE, WHITE = range(6)
NO_DIE = 6
TAKE, EXTRA, BONUS = range(3)

_FIELDS = (
    *("yellow", "blue", "green", "orange", "orange_points", "purple", "purple_points", "to_beat"),
    *("foxes", "rerolls", "extras", "owed_yellow", "owed_blue"),
    *("players", "place", "moment", "stage", "choosing", "hand", "platter", "used"),
    *("move", "value", "searched"),
)
SEAT = np.dtype([("dice", np.int64, 6), *((name, np.int64) for name in _FIELDS)])
"""A sheet with its place in the game. In a search it also notes the move to it and its value."""

_ACTIONS = (Action.TAKE, Action.EXTRA, Action.BONUS)
_MARKS = [
    Move(action, die, area, box)
    for action in _ACTIONS
    for die in ([None] if action is Action.BONUS else Die)
    for area in (layout.AREAS if die is None else layout.DIE_AREAS[die])
    for box in (
        layout.YELLOW_BOXES
        if area is Area.YELLOW
        else (layout.BLUE_BOXES if area is Area.BLUE and die is None else [None])
    )
]
MOVES = sorted([*_MARKS, REROLL, PASS, DONE], key=str)
REROLL_MOVE, PASS_MOVE, DONE_MOVE = map(MOVES.index, (REROLL, PASS, DONE))
MOST_MOVES = 26

PARTS = np.full((len(MOVES), 4), -1, np.int64)
"""Each move's action, die, area and box."""
_INDEX = np.zeros((3, 7, 5, 16), np.int64)
for _move in _MARKS:
    _die = NO_DIE if _move.die is None else _move.die
    _parts = (_ACTIONS.index(_move.action), _die, _move.area or 0, _move.box or 0)
    PARTS[MOVES.index(_move)] = _parts
    _INDEX[_parts] = MOVES.index(_move)

_PRIZES = np.full((5, 16, 2, 2), -1, np.int64)
"""By area and box, up to two prizes in order: the boxes that each needs, and its bonus."""
for _prize in layout.PRIZES:
    for _box in _prize.boxes if _prize.area <= Area.BLUE else _prize.boxes[-1:]:
        _slots = _PRIZES[_prize.area, _box]
        _slots[int(_slots[0, 1] >= 0)] = layout.mask(_prize.boxes), _prize.bonus

_BONUS_MARKS = np.array([layout.BONUS_MARKS.get(bonus, (-1, 0)) for bonus in Bonus])
_ROUND_BONUSES = np.array([layout.ROUND_BONUSES.get(number, -1) for number in range(8)])
_ROUNDS = np.array([0, *layout.ROUNDS.values()])
_YELLOW_BOXES = np.array(
    [[box for box in range(16) if layout.YELLOW_NUMBERS[box] == n] for n in range(1, 7)]
)
_YELLOW_COLUMNS = tuple(map(layout.mask, layout.YELLOW_COLUMNS))
_YELLOW_POINTS = layout.YELLOW_POINTS
_YELLOW_ALL, _BLUE_ALL = layout.mask(layout.YELLOW_BOXES), layout.mask(layout.BLUE_BOXES)
_BLUE_POINTS, _GREEN_POINTS = np.array(layout.BLUE_POINTS), np.array(layout.GREEN_POINTS)
_GREEN_LEAST = np.array([*layout.GREEN_LEAST, 7])
_ORANGE_FACTORS = np.array(layout.ORANGE_FACTORS)
_REROLL, _EXTRA_DIE, _FOX = int(Bonus.REROLL), int(Bonus.EXTRA_DIE), int(Bonus.FOX)
_ROW_LENGTH, _CHOICE_ROUND = layout.ROW_LENGTH, layout.CHOICE_ROUND


@compiled
def area_points(seat: Struct) -> tuple[int, int, int, int, int]:
    yellow = 0
    for column in range(4):
        if seat.yellow & _YELLOW_COLUMNS[column] == _YELLOW_COLUMNS[column]:
            yellow += _YELLOW_POINTS[column]
    blue, green = _BLUE_POINTS[bit_count(seat.blue)], _GREEN_POINTS[seat.green]
    return yellow, blue, green, seat.orange_points, seat.purple_points


@compiled
def total_of(seat: Struct) -> int:
    areas = area_points(seat)
    total: int = sum(areas) + seat.foxes * min(areas)
    return total


@compiled
def is_open(seat: Struct) -> bool:
    has_extras = ACTIVE_EXTRAS <= seat.stage <= PASSIVE_EXTRAS and seat.extras > 0
    return bool(has_extras or seat.owed_yellow or seat.owed_blue)


@compiled
def turns_in_game(players: int) -> int:
    return int(_ROUNDS[players] * max(players, 2))


@compiled
def _filled(seat: Struct, area: int) -> int:
    return int(seat.green if area == GREEN else seat.orange if area == ORANGE else seat.purple)


@compiled
def _write(seat: Struct, area: int, value: int) -> int:
    """Fills the next box of a row and returns its bonus, or -1."""
    box = _filled(seat, area)
    if box == _ROW_LENGTH:
        return -1
    if area == GREEN:
        seat.green += 1
    elif area == ORANGE:
        seat.orange += 1
        seat.orange_points += value * _ORANGE_FACTORS[box]
    else:
        seat.purple += 1
        seat.purple_points += value
        seat.to_beat = 6 if seat.purple == _ROW_LENGTH else value % 6
    return int(_PRIZES[area, box, 0, 1])


@compiled
def _gain(seat: Struct, bonus: int) -> None:
    while bonus >= 0 and _BONUS_MARKS[bonus, 0] > BLUE:
        bonus = _write(seat, _BONUS_MARKS[bonus, 0], _BONUS_MARKS[bonus, 1])
    if bonus < 0:
        return
    if bonus == _REROLL:
        seat.rerolls += 1
    elif bonus == _EXTRA_DIE:
        seat.extras += 1
    elif bonus == _FOX:
        seat.foxes += 1
    elif _BONUS_MARKS[bonus, 0] == YELLOW:
        seat.owed_yellow += seat.owed_yellow < bit_count(_YELLOW_ALL & ~seat.yellow)
    else:
        seat.owed_blue += seat.owed_blue < bit_count(_BLUE_ALL & ~seat.blue)


@compiled
def mark(seat: Struct, area: int, box: int, value: int) -> None:
    if area > BLUE:
        _gain(seat, _write(seat, area, value))
        return
    if area == YELLOW:
        seat.yellow |= 1 << box
    else:
        seat.blue |= 1 << box
    crosses = seat.yellow if area == YELLOW else seat.blue
    for slot in range(2):
        needed = _PRIZES[area, box, slot, 0]
        if crosses & needed == needed:
            _gain(seat, _PRIZES[area, box, slot, 1])


@compiled
def open_turn(seat: Struct, moment: int) -> None:
    """Moves the seat on to a turn, with the bonus of a new round, or to the end of the game."""
    turns = max(seat.players, 2)
    seat.moment, seat.hand, seat.platter, seat.used = moment, ALL_DICE, 0, 0
    seat.stage = FIRST_THROW if moment % turns == seat.place else PASSIVE_THROW
    if moment == turns_in_game(seat.players):
        seat.stage = OVER
    elif moment % turns == 0:
        _gain(seat, _ROUND_BONUSES[moment // turns + 1])
        seat.choosing = moment // turns + 1 == _CHOICE_ROUND


@compiled
def _add_marks(seat: Struct, action: int, dice: int, moves: Array) -> int:
    count = 0
    for die in range(6):
        if not dice >> die & 1:
            continue
        value = seat.dice[die]
        if die in (YELLOW, WHITE):
            for side in range(2):
                box = _YELLOW_BOXES[value - 1, side]
                moves[count] = _INDEX[action, die, YELLOW, box]
                count += not seat.yellow >> box & 1
        for area in range(BLUE, PURPLE + 1):
            if die in (area, WHITE):
                moves[count] = _INDEX[action, die, area, 0]
                count += _fits(seat, area, value)
    return count


@compiled
def _fits(seat: Struct, area: int, value: int) -> bool:
    if area == BLUE:
        return not seat.blue >> seat.dice[BLUE] + seat.dice[WHITE] & 1
    if area == GREEN:
        return bool(value >= _GREEN_LEAST[seat.green])
    return bool(seat.orange < _ROW_LENGTH if area == ORANGE else value > seat.to_beat)


@compiled
def _add_bonuses(seat: Struct, moves: Array) -> int:
    count = 0
    free_yellow = _YELLOW_ALL & ~seat.yellow if seat.choosing or seat.owed_yellow else 0
    free_blue = _BLUE_ALL & ~seat.blue if seat.choosing or seat.owed_blue else 0
    for box in range(16):
        for area, free in ((YELLOW, free_yellow), (BLUE, free_blue)):
            if free >> box & 1:
                moves[count] = _INDEX[BONUS, NO_DIE, area, box]
                count += 1
    for area in range(GREEN, PURPLE + 1):
        if seat.choosing and _filled(seat, area) < _ROW_LENGTH:
            moves[count] = _INDEX[BONUS, NO_DIE, area, 0]
            count += 1
    return count


@compiled
def legal_moves(seat: Struct, moves: Array) -> int:
    """Writes the moves and returns their number. At a throw's stage, its dice must have fallen."""
    if seat.choosing or seat.owed_yellow or seat.owed_blue:
        return _add_bonuses(seat, moves)
    if seat.stage >= ACTIVE_EXTRAS:
        count = _add_marks(seat, EXTRA, ALL_DICE & ~seat.used if seat.extras else 0, moves)
        moves[count] = DONE_MOVE
        return count + 1
    if seat.stage == PASSIVE_THROW:
        count = _add_marks(seat, TAKE, seat.platter, moves)
        count = count or _add_marks(seat, TAKE, ALL_DICE & ~seat.platter, moves)
        moves[count] = PASS_MOVE
        return count + 1
    count = _add_marks(seat, TAKE, seat.hand, moves)
    if not count:
        moves[0], count = PASS_MOVE, 1
    moves[count] = REROLL_MOVE
    return count + (1 if seat.rerolls else 0)


@compiled
def _end_pick(seat: Struct, die: int) -> None:
    if seat.stage == PASSIVE_THROW:
        seat.stage, seat.hand = PASSIVE_EXTRAS, 0
        return
    if die >= 0:
        seat.hand &= ~(1 << die)
        for other in range(6):
            if seat.hand >> other & 1 and seat.dice[other] < seat.dice[die]:
                seat.platter |= 1 << other
        seat.hand &= ~seat.platter
    if seat.stage == THIRD_THROW or not seat.hand:
        seat.platter |= seat.hand
        seat.stage, seat.hand = ACTIVE_EXTRAS, 0
    else:
        seat.stage += 1


@compiled
def play(seat: Struct, move: int) -> None:
    if move == DONE_MOVE:
        open_turn(seat, seat.moment + 1)
        return
    if move == REROLL_MOVE:
        seat.rerolls -= 1
        return
    action, die, area, box = PARTS[move, 0], PARTS[move, 1], PARTS[move, 2], PARTS[move, 3]
    if action == BONUS:
        if not seat.choosing:
            seat.owed_yellow -= area == YELLOW
            seat.owed_blue -= area == BLUE
        seat.choosing = 0
        mark(seat, area, box, 6)
        return
    if move != PASS_MOVE:
        box = seat.dice[BLUE] + seat.dice[WHITE] if area == BLUE else box
        mark(seat, area, box, seat.dice[die])
    if action == EXTRA:
        seat.extras -= 1
        seat.used |= 1 << die
    else:
        _end_pick(seat, die)
