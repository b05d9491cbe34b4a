"""Random positions for the planner, and the exhaustive search that it is held to."""

import json
from functools import cache
from pathlib import Path

from sheets import sheet_of

from outfox_engine import REROLL, Area, Die, Phase, Position, Roll, Table, Track
from outfox_engine.bits import mask
from outfox_engine.rules import CHOICE_ROUND
from outfox_solver.planner.lines import is_finished, sheet_after
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws

DATA = Path(__file__).parent.parent / "data"


def read_cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


class TooWideError(Exception):
    pass


def final_sheets(start, throws=None, most_positions=None):
    """The mover's sheet after every possible line. It never answers after searching only some."""

    @cache
    def search(position):
        if most_positions and search.cache_info().misses > most_positions:
            raise TooWideError
        position = throws.thrown(position) if throws else position
        if is_finished(start, position, throws):
            return frozenset([position.sheets[start.mover]])
        moves = [move for move in position.legal_moves() if throws or move != REROLL]
        return frozenset().union(*(search(position.after(move)) for move in moves))

    return search(start)


def assert_best(position, throws=None):
    plan = best_line(position, throws)
    sheets = final_sheets(position, throws)
    best = max(sheet.score().total for sheet in sheets)
    assert (plan.total, plan.bound, plan.proven) == (best, best, True), position
    sheet = sheet_after(position, plan.line, throws)
    assert sheet.score().total == best
    if not throws:
        assert extras_spent(sheet) == min(
            extras_spent(s) for s in sheets if s.score().total == best
        )
    return plan


def extras_spent(sheet):
    return sheet.spent[Track.EXTRA_DIE]


def random_sheet(rng, crowded):
    """Crowded sheets have full areas, and rows that stand just short of each other's bonuses."""

    def crosses(boxes):
        free = rng.choice([0, 1, 2, 3, 4] if crowded else [3, 4, 5, 6, 8])
        return mask(rng.sample(boxes, len(boxes) - free))

    def length():
        return rng.choice([7, 8, 8, 9, 9, 10, 11]) if crowded else rng.randrange(12)

    purple = []
    for _ in range(length()):
        purple.append(rng.randint(purple[-1] % 6 + 1 if purple else 1, 6))
    sheet = sheet_of(
        yellow=crosses(Area.YELLOW.kind.boxes),
        blue=crosses(Area.BLUE.kind.boxes),
        green=length(),
        orange=tuple(rng.randint(1, 6) * factor for factor in Area.ORANGE.kind.factors[: length()]),
        purple=tuple(purple),
        rerolls_earned=rng.randrange(2),
        extras_earned=rng.choice([0, 1, 1, 2, 2, 3] if crowded else [0, 1, 2]),
    )
    foxes = [prize for prize in sheet.rules.prizes if prize.bonus.is_fox]
    return sheet._replace(foxes=sum(map(sheet.has_earned, foxes)))


def random_position(rng):
    """A few random events into a turn, at any table."""
    table = rng.choice([Table(1), Table(1), Table(2), Table(3), Table(4), Table(3, own_seat=1)])
    sheets = tuple(random_sheet(rng, crowded=rng.random() < 0.6) for _ in range(table.sheets))
    if rng.random() < 0.1:
        position = Position(table, sheets, CHOICE_ROUND, phase=Phase.CHOICE, hand=table.rules.dice)
    else:
        turn = rng.randrange(table.turns)
        number = rng.choice([3, table.rounds])
        position = Position.at_turn(table, sheets, number, turn)
    decisions = []
    while not position.over and len(decisions) < (2 if position.phase is Phase.CHOICE else 6):
        if position.phase is Phase.THROW:
            event = Roll.of({Die(die): rng.randint(1, 6) for die in position.hand})
        elif position.phase is Phase.PLATTER:
            event = rng.choice(position.legal_platters())
        else:
            decisions.append(position)
            event = rng.choice(position.legal_moves())
        position = position.play(event)
    open_choices = [each for each in decisions if len(each.legal_moves()) > 1]
    return rng.choice(open_choices or decisions)


def random_open_round(rng):
    """Open dice, far enough into the last round for an exhaustive search."""
    sheet = random_sheet(rng, crowded=True)
    sheet = sheet._replace(earned=(sheet.rerolls, rng.randrange(2), 0, 0))
    position = Position.at_turn(Table(1), (sheet,), 6, 0)
    throws = Throws.from_seed(str(rng.random()), position)
    position = throws.thrown(position)
    for _ in range(rng.choice([0, 1, 1, 2, 2, 3])):
        position = throws.thrown(position.play(rng.choice(position.legal_moves())))
    return position, throws
