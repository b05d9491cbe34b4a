"""The turn of one seat, compiled for speed. The areas run the engine's own code."""

import numpy as np

from outfox_engine import Track
from outfox_engine.areas.kind import FACES, PLATTER
from outfox_engine.bits import bit_count, first_member, mask
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN, ROUNDS

from ..features import ACTIVE_EXTRAS, FIRST_THROW, OVER, PASSIVE_EXTRAS, PASSIVE_THROW, THIRD_THROW
from ..machine import layouts
from ..machine.layouts import AREAS, DICE, NONE
from .tables import BONUS, CROSS, EXTRA, RETURN, TAKE, Tables
from .vectors import Array, Struct, compiled, fields_of, widened

ALL_DICE = (1 << DICE) - 1
REROLLS, EXTRAS, RETURNS, JOKERS = map(int, Track)

SEAT = np.dtype(fields_of(layouts.SEAT))

_ANY_NUMBER, _HIGHEST_FACE = mask(FACES), max(FACES)
_ROUNDS = np.array([0, *ROUNDS.values()])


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
    return bool(has_extras or seat.owes or seat.crosses or seat.returning)


@compiled
def turns_in_game(players: int) -> int:
    return int(_ROUNDS[players] * max(players, 2))


@compiled
def is_last_turn(seat: Struct) -> bool:
    return bool(seat.moment == turns_in_game(seat.players) - 1)


@compiled
def show_dice(seat: Struct, active: Struct) -> None:
    seat.hand, seat.platter = 0, active.platter
    for die in range(DICE):
        seat.dice[die] = active.dice[die]
    for field in range(PICKS_PER_TURN):
        seat.fields[field] = active.fields[field]


@compiled
def lay_solo_dice(seat: Struct, tie_ranks: Array, field_order: Array) -> None:
    """The three lowest of the thrown dice go on the platter, and the others on the fields."""
    seat.hand = seat.platter = 0
    for die in range(DICE):
        own, lower = seat.dice[die] * DICE + tie_ranks[die], 0
        for other in range(DICE):
            lower += seat.dice[other] * DICE + tie_ranks[other] < own
        seat.platter |= (lower < DICE - PICKS_PER_TURN) << die
    field = 0
    for die in field_order:
        if not seat.platter >> die & 1:
            seat.fields[field] = die
            field += 1


@compiled
def _keep_within_room(game: Tables, seat: Struct) -> None:
    """An owed mark is lost once no box is left for it."""
    seat.owes, spare = 0, 0
    for area in range(AREAS):
        room = game.kinds[area].room(seat.marks[area])
        seat.owed[area] = min(seat.owed[area], room)
        seat.owes += seat.owed[area]
        spare += room - seat.owed[area]
    seat.owed[game.wild] = min(seat.owed[game.wild], spare)
    seat.owes += seat.owed[game.wild]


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
    elif area == game.wild:
        seat.owed[area] += 1
        _keep_within_room(game, seat)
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
    if seat.owes:
        _keep_within_room(game, seat)
    after = kind.counted(marks)
    for slot in range(game.prizes.shape[2]):
        needed = game.prizes[area, box, slot, 0]
        if needed & ~before and not needed & ~after:
            bonus = _collect(game, seat, game.prizes[area, box, slot, 1])
            if bonus != NONE:
                into, number = game.bonuses[bonus, 1], game.bonuses[bonus, 2]
                free = game.kinds[into].free(seat.marks[into])
                _mark(game, seat, into, first_member(free), number)


@compiled
def open_turn(game: Tables, seat: Struct, moment: int) -> None:
    """Moves the seat on to a turn, with the bonus of a new round, or to the end of the game."""
    turns = max(seat.players, 2)
    seat.moment, seat.hand, seat.platter, seat.used = moment, ALL_DICE, 0, 0
    for field in range(PICKS_PER_TURN):
        seat.fields[field] = NONE
    seat.stage = FIRST_THROW if moment % turns == seat.place else PASSIVE_THROW
    if moment == turns_in_game(seat.players):
        seat.stage = OVER
    elif moment % turns == 0:
        _collect(game, seat, game.round_bonuses[moment // turns + 1])
        seat.choosing = moment // turns + 1 == CHOICE_ROUND


@compiled
def value_in(game: Tables, seat: Struct, die: int, area: int, joker: int) -> int:
    value = joker or widened(seat.dice[die])
    if game.adds_wild[area]:
        return int(value + seat.dice[game.wild if die == area else area])
    return value


@compiled
def lies_on(seat: Struct, die: int) -> int:
    """A die that is being picked goes on the next field."""
    if FIRST_THROW <= seat.stage <= THIRD_THROW:
        return int(seat.stage - FIRST_THROW)
    for field in range(PICKS_PER_TURN):
        if seat.fields[field] == die:
            return field
    return PLATTER


@compiled
def numbered_jokers(game: Tables, seat: Struct) -> int:
    """The numbers on the jokers that the seat holds, as a bit set."""
    earned = min(seat.earned[JOKERS], game.track_lengths[JOKERS])
    return int(game.joker_numbers[earned] & ~seat.joker_numbers_spent)


@compiled
def _add_each(choices: int, by_choice: Array, moves: Array, count: int) -> int:
    while choices:
        moves[count] = by_choice[first_member(choices)]
        choices &= choices - 1
        count += 1
    return count


@compiled
def _add_marks(
    game: Tables, seat: Struct, action: int, dice: int, joker: int, moves: Array, count: int
) -> int:
    for area in range(AREAS):
        kind = game.kinds[area]
        for die in (area, game.wild):
            if not dice >> die & 1 or (joker and joker == seat.dice[die]):
                continue
            choices = kind.choices(seat.marks[area], value_in(game, seat, die, area, joker))
            if game.fields_matter:
                choices &= kind.reach(lies_on(seat, die))
            if game.die_chooses_box[area]:
                count = _add_each(choices, game.index[action, die, area, joker], moves, count)
            elif choices:
                moves[count] = game.index[action, die, area, joker, NONE]
                count += 1
    return count


@compiled
def _add_jokers(
    game: Tables, seat: Struct, action: int, dice: int, moves: Array, count: int
) -> int:
    if not (game.has_jokers and seat.left[JOKERS]):
        return count
    numbers = numbered_jokers(game, seat)
    numbers = _ANY_NUMBER if seat.left[JOKERS] > bit_count(numbers) else numbers
    for joker in range(1, _HIGHEST_FACE + 1):
        if numbers >> joker & 1:
            count = _add_marks(game, seat, action, dice, joker, moves, count)
    return count


@compiled
def _add_bonuses(game: Tables, seat: Struct, moves: Array) -> int:
    count = 0
    for area in range(AREAS):
        kind, marks = game.kinds[area], seat.marks[area]
        if not (seat.choosing or seat.owed[area] or seat.owed[game.wild]) or not kind.room(marks):
            continue
        by_choice = game.index[BONUS, NONE, area, 0]
        if game.is_owed[area]:
            count = _add_each(kind.free_choices(marks), by_choice, moves, count)
        else:
            moves[count] = by_choice[NONE]
            count += 1
    if not count:  # A sheet that was copied from paper can be full before round 4.
        moves[count] = game.passing
    return max(count, 1)


@compiled
def legal_moves(game: Tables, seat: Struct, moves: Array) -> int:
    """Writes the moves and returns their number. At a throw's stage, its dice must have fallen."""
    none = widened(0)
    if seat.crosses:
        area = seat.cross_area
        boxes = game.kinds[area].fitting(seat.marks[area], widened(seat.cross_value))
        return _add_each(boxes, game.index[CROSS, NONE, area, 0], moves, none)
    if seat.choosing or seat.owes:
        return _add_bonuses(game, seat, moves)
    if seat.returning:
        count = _add_each(seat.platter, game.index[RETURN, :, NONE, 0, NONE], moves, none)
        moves[count] = game.ready
        return count + 1
    action, dice, ending = widened(TAKE), widened(seat.hand), game.passing
    if seat.stage >= ACTIVE_EXTRAS:
        action, dice, ending = EXTRA, ALL_DICE & ~seat.used if seat.left[EXTRAS] else 0, game.done
    elif seat.stage == PASSIVE_THROW:
        dice = seat.platter
    count = _add_marks(game, seat, action, dice, none, moves, none)
    # Before a passive pick, the dice that are `used` are those that nobody noted.
    if seat.stage == PASSIVE_THROW and not (count or seat.used):
        count, dice = _add_marks(game, seat, action, ALL_DICE & ~dice, none, moves, none), ALL_DICE
    is_pick = FIRST_THROW <= seat.stage <= THIRD_THROW
    may_end = game.may_decline or not (is_pick and count)
    count = _add_jokers(game, seat, action, dice, moves, count)
    moves[count] = ending
    count += may_end
    moves[count] = game.reroll
    return count + (1 if is_pick and seat.left[REROLLS] else 0)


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
                _mark(game, seat, area, first_member(boxes), value)
    if waiting and kind.fitting(seat.marks[area], waiting):
        seat.crosses, seat.cross_area, seat.cross_value = 1, area, waiting


@compiled
def _end_pick(game: Tables, seat: Struct, die: int, area: int) -> None:
    if seat.stage == PASSIVE_THROW:
        seat.stage, seat.hand = PASSIVE_EXTRAS, 0
        return
    if die != NONE:
        seat.fields[seat.stage - FIRST_THROW], lower = die, 0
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
def _owe_matches(game: Tables, seat: Struct, die: int, area: int, value: int) -> None:
    is_on_platter, matches = lies_on(seat, die) == PLATTER, 0
    beside = widened(seat.platter) if is_on_platter else 0
    for field in range(PICKS_PER_TURN):
        if not is_on_platter and seat.fields[field] != NONE:
            beside |= 1 << seat.fields[field]
    for other in range(DICE):
        matches += other != die and beside >> other & 1 != 0 and seat.dice[other] == value
    seat.crosses = min(matches, bit_count(game.kinds[area].fitting(seat.marks[area], value)))
    seat.cross_area, seat.cross_value = area, value if seat.crosses else 0


@compiled
def _play_mark(game: Tables, seat: Struct, move: int) -> None:
    action, die, area, joker, choice = game.parts[move]
    kind, marks, value = game.kinds[area], seat.marks[area], game.free_numbers[area]
    if die != NONE:
        value = value_in(game, seat, die, area, joker)
    elif action == CROSS:
        seat.crosses -= 1
        seat.cross_value *= seat.crosses > 0
    elif seat.choosing:
        seat.choosing = 0
    else:
        seat.owed[area if seat.owed[area] else game.wild] -= 1
        seat.owes -= 1
    if game.has_jokers and joker:
        seat.joker_numbers_spent |= numbered_jokers(game, seat) & 1 << joker
        seat.left[JOKERS] -= 1
    if choice == NONE:
        box = first_member(kind.free(marks) if die == NONE else kind.fitting(marks, value))
    else:
        box, value = kind.place(marks, choice, value)
    _mark(game, seat, area, box, value)
    if die != NONE and game.crosses_matches[area]:
        _owe_matches(game, seat, die, area, value)


@compiled
def play(game: Tables, seat: Struct, move: int) -> None:
    action, die, area = game.parts[move, 0], game.parts[move, 1], game.parts[move, 2]
    if area != NONE:
        _play_mark(game, seat, move)
    if seat.choosing and move == game.passing:
        seat.choosing = 0
    elif action == TAKE or move == game.passing:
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
    may_return = seat.owes or seat.crosses or (seat.platter and seat.left[RETURNS])
    if move == game.ready or not may_return:
        seat.returning = 0
    if FIRST_THROW < seat.stage < ACTIVE_EXTRAS and not (seat.hand or seat.returning):
        seat.stage = ACTIVE_EXTRAS
