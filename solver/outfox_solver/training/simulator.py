"""The turn of one seat, compiled for speed. The areas run the engine's own code."""

import numpy as np

from outfox_engine import Phase, Position, Track
from outfox_engine.bits import bit_count, mask
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN, ROUNDS

from ..features import ACTIVE_EXTRAS, FIRST_THROW, PASSIVE_EXTRAS, PASSIVE_THROW, THIRD_THROW
from .kernels import Array, Struct, compiled, widened
from .tables import BONUS, CROSS, EXTRA, NONE, RETURN, TAKE, Tables

OVER = PASSIVE_EXTRAS + 1
AREAS, DICE = 5, 6
ALL_DICE = (1 << DICE) - 1
REROLLS, EXTRAS, RETURNS, JOKERS = map(int, Track)
MOST_MOVES = 64

_SMALL_FIELDS = (
    *("foxes", "owes", "cross_area", "cross_value", "choosing", "returning"),
    *("players", "place", "moment", "stage", "hand", "platter", "used", "picks_watched", "offer"),
)
_NODE_FIELDS = ("order", "pending", "parent", "first", "end", "leaf", "branch")
SEAT = np.dtype(
    [
        ("marks", np.int64, AREAS),
        ("lead", np.float64),
        *((name, np.int32) for name in ("value", "mean", "spread")),
        ("points", np.int16, AREAS),
        *((name, np.int16) for name in _NODE_FIELDS),
        ("dice", np.int8, DICE),
        ("owed", np.int8, AREAS),
        ("left", np.int8, len(Track)),
        ("earned", np.int8, len(Track)),
        *((name, np.int8) for name in _SMALL_FIELDS),
    ],
    align=True,
)
"""A sheet with its place in the game. In a search it is also a node, whose `order` is its move.

`owes` is the sum of `owed`. A `cross_value` above 0 is a swept die that waits for its box.
"""

_ROUNDS = np.array([0, *ROUNDS.values()])


def seat_of(position: Position) -> Array:
    """The mover, as an array of one seat."""
    seats = np.zeros(1, SEAT)
    seat, sheet, table = seats[0], position.sheet, position.table
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    seat["marks"], seat["points"], seat["foxes"] = sheet.marks, sheet.score().areas, sheet.foxes
    seat["owed"], seat["owes"] = sheet.owed[:AREAS], sum(sheet.owed)
    seat["left"], seat["earned"] = [sheet.left(track) for track in Track], sheet.earned
    seat["cross_area"], seat["cross_value"] = next(iter(position.further_crosses), (0, 0))
    seat["choosing"], seat["returning"] = position.phase is Phase.CHOICE, phase is Phase.RETURN
    seat["players"], seat["place"] = table.players, table.own_seat or position.mover
    seat["moment"] = (position.round - 1) * table.turns + position.turn
    if position.turn == seat["place"]:
        seat["stage"] = FIRST_THROW + (
            PICKS_PER_TURN if phase is Phase.EXTRAS else len(position.picks)
        )
    else:
        seat["stage"] = PASSIVE_EXTRAS if phase is Phase.EXTRAS else PASSIVE_THROW
    seat["dice"], seat["hand"] = position.dice, mask(position.hand)
    seat["platter"], seat["used"] = mask(position.platter), mask(position.extras_used)
    return seats


@compiled
def lowest_area(seat: Struct) -> int:
    lowest: int = seat.points[0]
    for area in range(1, AREAS):
        lowest = min(lowest, seat.points[area])
    return lowest


@compiled
def best_area(seat: Struct) -> int:
    best: int = seat.points[0]
    for area in range(1, AREAS):
        best = max(best, seat.points[area])
    return best


@compiled
def total_of(seat: Struct) -> int:
    total: int = seat.foxes * lowest_area(seat)
    for area in range(AREAS):
        total += seat.points[area]
    return total


@compiled
def is_open(seat: Struct) -> bool:
    """Whether the seat has another choice to make before any dice fall."""
    has_extras = ACTIVE_EXTRAS <= seat.stage <= PASSIVE_EXTRAS and seat.left[EXTRAS] > 0
    return bool(has_extras or seat.owes or seat.cross_value or seat.returning)


@compiled
def turns_in_game(players: int) -> int:
    return int(_ROUNDS[players] * max(players, 2))


@compiled
def _first_member(bits: int) -> int:
    return bit_count((bits & -bits) - 1)


@compiled
def _collect(game: Tables, seat: Struct, bonus: int) -> int:
    """Notes a bonus. One that marks a box at once is returned instead."""
    while bonus != NONE and game.bonuses[bonus, 0] != NONE:
        track = game.bonuses[bonus, 0]
        seat.left[track] += 1
        seat.earned[track] += 1
        is_last = seat.earned[track] == game.track_lengths[track]
        bonus = game.track_bonuses[track] if is_last else NONE
    if bonus == NONE:
        return NONE
    area = game.bonuses[bonus, 1]
    if area == NONE:
        seat.foxes += 1
    elif seat.owed[area] < game.kinds[area].room(seat.marks[area]):
        if game.bonuses[bonus, 2] != NONE:
            return bonus
        seat.owed[area] += 1
        seat.owes += 1
    return NONE


@compiled
def _mark(game: Tables, seat: Struct, area: int, box: int, value: int) -> None:
    kind = game.kinds[area]
    before = kind.counted(seat.marks[area])
    marks = seat.marks[area] = kind.write(seat.marks[area], box, value)
    seat.points[area] = kind.points(marks)
    if seat.owed[area] and seat.owed[area] > kind.room(marks):
        seat.owed[area] -= 1
        seat.owes -= 1
    after = kind.counted(marks)
    for slot in range(game.prizes.shape[2]):
        needed = game.prizes[area, box, slot, 0]
        if needed & ~before and not needed & ~after:
            bonus = _collect(game, seat, game.prizes[area, box, slot, 1])
            if bonus != NONE:
                into, number = game.bonuses[bonus, 1], game.bonuses[bonus, 2]
                free = game.kinds[into].free(seat.marks[into])
                _mark(game, seat, into, _first_member(free), number)


@compiled
def open_turn(game: Tables, seat: Struct, moment: int) -> None:
    """Moves the seat on to a turn, with the bonus of a new round, or to the end of the game."""
    turns = max(seat.players, 2)
    seat.moment, seat.hand, seat.platter, seat.used = moment, ALL_DICE, 0, 0
    seat.stage = FIRST_THROW if moment % turns == seat.place else PASSIVE_THROW
    if moment == turns_in_game(seat.players):
        seat.stage = OVER
    elif moment % turns == 0:
        _collect(game, seat, game.round_bonuses[moment // turns + 1])
        seat.choosing = moment // turns + 1 == CHOICE_ROUND


@compiled
def _value_in(game: Tables, seat: Struct, die: int, area: int) -> int:
    return int(seat.dice[area] + seat.dice[game.wild] if game.adds_wild[area] else seat.dice[die])


@compiled
def _add_each(choices: int, by_choice: Array, moves: Array, count: int) -> int:
    while choices:
        moves[count] = by_choice[_first_member(choices)]
        choices &= choices - 1
        count += 1
    return count


@compiled
def _add_marks(game: Tables, seat: Struct, action: int, dice: int, moves: Array) -> int:
    count = 0
    for area in range(AREAS):
        for die in (area, game.wild):
            if not dice >> die & 1:
                continue
            boxes = game.kinds[area].fitting(seat.marks[area], _value_in(game, seat, die, area))
            if game.die_chooses_box[area]:
                count = _add_each(boxes, game.index[action, die, area], moves, count)
            elif boxes:
                moves[count] = game.index[action, die, area, NONE]
                count += 1
    return count


@compiled
def _add_bonuses(game: Tables, seat: Struct, moves: Array) -> int:
    count = 0
    for area in range(AREAS):
        kind, marks = game.kinds[area], seat.marks[area]
        if not (seat.choosing or seat.owed[area]) or not kind.room(marks):
            continue
        if not game.is_owed[area]:
            moves[count] = game.index[BONUS, NONE, area, NONE]
            count += 1
            continue
        numbers = game.numbers_to_choose[area]
        choices = 0 if numbers else kind.free(marks)
        while numbers:
            number = _first_member(numbers)
            choices |= (kind.fitting(marks, number) != 0) << number
            numbers &= numbers - 1
        count = _add_each(choices, game.index[BONUS, NONE, area], moves, count)
    return count


@compiled
def legal_moves(game: Tables, seat: Struct, moves: Array) -> int:
    """Writes the moves and returns their number. At a throw's stage, its dice must have fallen."""
    if seat.cross_value:
        area = seat.cross_area
        boxes = game.kinds[area].fitting(seat.marks[area], seat.cross_value)
        return _add_each(boxes, game.index[CROSS, NONE, area], moves, 0)
    if seat.choosing or seat.owes:
        return _add_bonuses(game, seat, moves)
    if seat.returning:
        count = _add_each(seat.platter, game.index[RETURN, :, NONE, NONE], moves, 0)
        moves[count] = game.ready
        return count + 1
    if seat.stage >= ACTIVE_EXTRAS:
        unused = ALL_DICE & ~seat.used if seat.left[EXTRAS] else 0
        count = _add_marks(game, seat, EXTRA, unused, moves)
        moves[count] = game.done
        return count + 1
    if seat.stage == PASSIVE_THROW:
        count = _add_marks(game, seat, TAKE, seat.platter, moves)
        count = count or _add_marks(game, seat, TAKE, ALL_DICE & ~seat.platter, moves)
        moves[count] = game.passing
        return count + 1
    count = _add_marks(game, seat, TAKE, seat.hand, moves)
    if game.may_decline or not count:
        moves[count] = game.passing
        count += 1
    moves[count] = game.reroll
    return count + (1 if seat.left[REROLLS] else 0)


@compiled
def _sweep(game: Tables, seat: Struct, area: int, dice: int) -> None:
    """Crosses each die that has a box of its own, and notes the one whose box the seat chooses."""
    kind, waiting = game.kinds[area], 0
    for die in range(DICE):
        if dice >> die & 1:
            value = widened(seat.dice[die])
            boxes = kind.fitting(0, value) & game.swept[area, die]
            if bit_count(boxes) > 1:
                waiting = value
            elif boxes & kind.fitting(seat.marks[area], value):
                _mark(game, seat, area, _first_member(boxes), value)
    if waiting and kind.fitting(seat.marks[area], waiting):
        seat.cross_area, seat.cross_value = area, waiting


@compiled
def _end_pick(game: Tables, seat: Struct, die: int, area: int) -> None:
    if seat.stage == PASSIVE_THROW:
        seat.stage, seat.hand = PASSIVE_EXTRAS, 0
        return
    if die != NONE:
        lower = 0
        for other in range(DICE):
            lower |= (seat.dice[other] < seat.dice[die]) << other
        lower &= seat.hand
        seat.platter |= lower
        seat.hand &= ~(lower | 1 << die)
        if game.has_sweeps and game.swept[area, die]:
            _sweep(game, seat, area, lower)
    if seat.stage == THIRD_THROW:
        seat.platter |= seat.hand
        seat.hand = 0
    else:
        seat.returning = game.has_returns
    seat.stage += 1


@compiled
def _play_mark(game: Tables, seat: Struct, action: int, die: int, area: int, choice: int) -> None:
    kind, marks, value = game.kinds[area], seat.marks[area], game.free_numbers[area]
    if die != NONE:
        value = _value_in(game, seat, die, area)
    elif action == CROSS:
        seat.cross_value = 0
    elif seat.choosing:
        seat.choosing = 0
    else:
        seat.owed[area] -= 1
        seat.owes -= 1
    if choice == NONE:
        box = _first_member(kind.free(marks) if die == NONE else kind.fitting(marks, value))
    elif game.numbers_to_choose[area]:
        box, value = _first_member(kind.free(marks)), choice
    else:
        box = choice
    _mark(game, seat, area, box, value)


@compiled
def play(game: Tables, seat: Struct, move: int) -> None:
    action, die, area = game.parts[move, 0], game.parts[move, 1], game.parts[move, 2]
    if area != NONE:
        _play_mark(game, seat, action, die, area, game.parts[move, 3])
    if action == TAKE or move == game.passing:
        _end_pick(game, seat, die, area)
    elif action == EXTRA:
        seat.left[EXTRAS] -= 1
        seat.used |= 1 << die
    elif action == RETURN:
        seat.left[RETURNS] -= 1
        seat.hand, seat.platter = seat.hand | 1 << die, seat.platter & ~(1 << die)
    elif move == game.reroll:
        seat.left[REROLLS] -= 1
    elif move == game.done:
        open_turn(game, seat, seat.moment + 1)
    # A return that an owed mark may still earn is kept open until that mark is placed.
    may_return = seat.owes or seat.cross_value or (seat.platter and seat.left[RETURNS])
    if move == game.ready or not may_return:
        seat.returning = 0
    if FIRST_THROW < seat.stage < ACTIVE_EXTRAS and not (seat.hand or seat.returning):
        seat.stage = ACTIVE_EXTRAS
