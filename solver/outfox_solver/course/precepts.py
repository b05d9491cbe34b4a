"""The advice of the lessons, as rules that a program can follow.

A precept looks only at what a person sees on the table. It is for a move, against it, or silent.
Each game's syllabus puts precepts together into lessons.
"""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from outfox_engine import PASS, READY, REROLL, Action, AnyArea, Move, Phase, Position, Sheet
from outfox_engine.areas.kind import SUMS
from outfox_engine.rules import PICKS_PER_TURN

Precept = Callable[[Position, Move], int]
FOR, SILENT, AGAINST = 1, 0, -1

LOW_FACE = 3
DICE_AFTER_FIRST_PICK = 3
FIRST_REROLL_ROUND = 4

_FAR_AHEAD, _AHEAD = 0.3, 0.2
"""How much more of its plan an area has filled than the one that is furthest behind."""
_CHEAP_PICK = 1
"""A pick is cheap if it sends at most so many dice to the platter."""
_Terms = ParamSpec("_Terms")


def _precept(rule: Callable[Concatenate[Position, Move, _Terms], int]) -> Callable[_Terms, Precept]:
    """A syllabus gives the rule its further arguments, and so gets a precept."""
    return lambda *terms, **named: lambda position, move: rule(position, move, *terms, **named)


@_precept
def grow_evenly(position: Position, move: Move, /, plan: Sheet) -> int:
    """Until the last round, leave a colour that has run far ahead."""
    return _against_if(_lead(position, move, plan) > _FAR_AHEAD and not _is_late(position))


def chain_bonuses(position: Position, move: Move) -> int:
    """Place a free mark where it earns the next bonus."""
    return _for_if(move.action is Action.BONUS and _earns(position, move))


def take_bonuses(position: Position, move: Move) -> int:
    """Take a cheap die that earns a bonus."""
    return _for_if(_is_cheap_take(position, move) and _earns(position, move))


def keep_the_picks(position: Position, move: Move) -> int:
    """Do not let a turn end early."""
    return _against_if(position.ends_picks_early(move) or (move == PASS and _is_early(position)))


def start_low(position: Position, move: Move) -> int:
    """A first pick leaves enough dice to choose from twice more."""
    is_first = position.phase is Phase.PICK and not position.picks and move.die is not None
    return _against_if(is_first and len(position.after(move).hand) < DICE_AFTER_FIRST_PICK)


@_precept
def fill(position: Position, move: Move, /, plan: Sheet, *areas: AnyArea) -> int:
    """Take a die for the plan's boxes in these areas whenever that is cheap."""
    is_wanted = move.area in areas and _is_in(plan, position, move)
    return _for_if(is_wanted and _is_cheap_take(position, move))


@_precept
def stop_at(position: Position, move: Move, /, plan: Sheet, *areas: AnyArea) -> int:
    """Until the last round, these rows get no more marks than the plan has."""
    is_beyond = move.area in areas and not _is_in(plan, position, move)
    return _against_if(is_beyond and not _is_late(position))


@_precept
def follow_in_order(position: Position, move: Move, /, plan: Sheet, area: AnyArea) -> int:
    """Where skipped boxes are gone, take a cheap die for the plan's next box, and no other."""
    if move.area is not area or position.is_last_turn:
        return SILENT
    ahead = (box for box in position.sheet.free_boxes(area) if plan.marked(area) >> box & 1)
    return _for_if(_is_cheap_take(position, move)) if move.box == next(ahead, None) else AGAINST


@_precept
def fall_slowly(position: Position, move: Move, /, area: AnyArea, step: int, first: int) -> int:
    """Until the last round, a falling row begins at `first` or more and drops by `step` at most."""
    if move.area is not area or _is_late(position):
        return SILENT
    before, after = (
        max(total for total in SUMS if sheet.boxes_for(area, total) or total == SUMS[0])
        for sheet in (position.sheet, position.marks(move)[0].sheet)
    )
    is_gentle = after >= min(before - step, first)
    return _for_if(_is_cheap_take(position, move)) if is_gentle else AGAINST


@_precept
def stay_within(position: Position, move: Move, /, plan: Sheet, area: AnyArea) -> int:
    """No mark in this area goes outside the plan, until the plan's boxes are all marked."""
    is_open = move.area is area and bool(plan.marks[area] & ~position.sheet.marks[area])
    return _against_if(is_open and not _is_in(plan, position, move))


@_precept
def free_marks_for(position: Position, move: Move, /, area: AnyArea, *boxes: int) -> int:
    """A bonus goes in one of these boxes, which dice seldom reach."""
    return _for_if(position.phase is Phase.CROSS and move.area is area and move.box in boxes)


@_precept
def circle_first(position: Position, move: Move, /, plan: Sheet, area: AnyArea) -> int:
    """Circle the plan's boxes whenever that is cheap, and so before any is crossed."""
    if move.area is not area or move.box is None or not _is_in(plan, position, move):
        return SILENT
    circles = area.kind.circles(position.sheet.marks[area], move.box)
    return _for_if(circles and _is_cheap(position, move))


@_precept
def sweep_well(position: Position, move: Move, /, area: AnyArea, least: int) -> int:
    """A die goes in this area only if it makes so many crosses, and the turn goes on."""
    if move.area is not area or move.die is None or position.is_last_turn:
        return SILENT
    return _against_if(crosses_made(position, move) < least or position.ends_picks_early(move))


@_precept
def high_then_low(position: Position, move: Move, /, area: AnyArea, any_die_up_to: int) -> int:
    """Where pairs score their difference, take a cheap die that suits the next box."""
    if move.area is not area or move.die is None:
        return SILENT
    filled = position.sheet.filled(area)
    suits = filled < any_die_up_to or (position.dice[move.die] <= LOW_FACE) == filled % 2
    return _for_if(suits and _is_cheap(position, move))


@_precept
def forfeit_no_bonus(position: Position, move: Move, /, area: AnyArea, *but_boxes: int) -> int:
    """No mark gives up the bonus under its box. Boxes count from 1."""
    if move.area is not area or (box := position.sheet.filled(area)) + 1 in but_boxes:
        return SILENT
    prizes = (p for p in position.rules.prizes if p.area is area and box in p.boxes)
    return _against_if(not all(map(position.marks(move)[0].sheet.has_earned, prizes)))


def reroll_for_a_pick(position: Position, move: Move) -> int:
    """Reroll a throw in which every die that fits would end the turn early."""
    takes = (each for each in position.legal_moves() if each.die is not None and not each.joker)
    return _for_if(move == REROLL and all(map(position.ends_picks_early, takes)))


@_precept
def keep_a_good_throw(position: Position, move: Move, /, plan: Sheet, *areas: AnyArea) -> int:
    """Early in the game, take a cheap die for these areas of the plan, and keep the reroll."""
    moves, is_good = position.legal_moves(), fill(plan, *areas)
    if position.round >= FIRST_REROLL_ROUND or REROLL not in moves:
        return SILENT
    if move == REROLL:
        return _against_if(any(is_good(position, each) for each in moves))
    return is_good(position, move)


def return_for_a_pick(position: Position, move: Move) -> int:
    """A return keeps a turn going that has no die left."""
    return _against_if(move == READY and not position.hand)


@_precept
def extras_for_the_laggards(position: Position, move: Move, /, plan: Sheet) -> int:
    """Until the last round, no extra die goes to a colour that is ahead."""
    is_early = move.action is Action.EXTRA and not _is_late(position)
    return _against_if(is_early and _lead(position, move, plan) > _AHEAD)


def actions_for_bonuses(position: Position, move: Move) -> int:
    """Until the last round, extra dice and jokers wait for a bonus or for several crosses."""
    if (move.action is not Action.EXTRA and not move.joker) or _is_late(position):
        return SILENT
    return _against_if(not _earns(position, move) and crosses_made(position, move) == 1)


def crosses_made(position: Position, move: Move) -> int:
    """In the move's own area, with the dice that it sweeps or that match it."""
    own = sum(step.prize is None for step in position.marks(move))
    return own + len(position.after(move).further_crosses)


def marks_in(sheet: Sheet, area: AnyArea) -> int:
    """A box that is circled and crossed counts twice."""
    return sheet.marks[area].bit_count() if area.kind.circles_first else sheet.filled(area)


def _for_if(condition: bool) -> int:
    return FOR if condition else SILENT


def _against_if(condition: bool) -> int:
    return AGAINST if condition else SILENT


def _lead(position: Position, move: Move, plan: Sheet) -> float:
    if move.area is None:
        return 0
    shares = [marks_in(position.sheet, area) / marks_in(plan, area) for area in plan.rules.areas]
    return shares[move.area] - min(shares)


def _is_in(plan: Sheet, position: Position, move: Move) -> bool:
    target = position.target(move)
    return target is not None and bool(plan.marked(target[0]) >> target[1] & 1)


def _earns(position: Position, move: Move) -> bool:
    return any(step.prize and not step.lost for step in position.marks(move))


def _is_cheap(position: Position, move: Move) -> bool:
    if move.die is None or not _is_early(position):
        return True
    return len(position.lower_than(move.die)) <= _CHEAP_PICK and not position.ends_picks_early(move)


def _is_cheap_take(position: Position, move: Move) -> bool:
    return move.action is Action.TAKE and not move.joker and _is_cheap(position, move)


def _is_early(position: Position) -> bool:
    """It is an active pick that another should follow."""
    return position.phase is Phase.PICK and len(position.picks) < PICKS_PER_TURN - 1


def _is_late(position: Position) -> bool:
    return position.round == position.table.rounds
