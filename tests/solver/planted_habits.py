"""Strong play with one bad habit planted in it. `benchmarks/habits.py` uses this too.

A plant gets the position and the moves, best first, and gives those that its player would make.
"""

from collections.abc import Callable
from typing import NamedTuple

from outfox_engine import DONE, REROLL, Action, Move, Phase, Record, Table, seeded_event
from outfox_solver.adviser import FIRST_GUESS, advise
from outfox_solver.coach.review import judge


class Plant(NamedTuple):
    name: str
    keys: tuple[str, ...]
    """The habits whose advice would cure it."""
    allows: Callable
    games: tuple[str, ...] = ("clever", "twice", "cubed")


def verdicts_of(record):
    """As in a review, but with first guesses as the judge."""
    steps = enumerate(zip(record.positions(), record.events, strict=False))
    return [
        judge(position, advise(position, FIRST_GUESS), move, event)
        for event, (position, move) in steps
        if isinstance(move, Move)
    ]


def game_with(allows, seed, rules):
    record = Record.new(table=Table(rules=rules))
    while not (position := record.position).over:
        moves = [option.move for option in advise(position, FIRST_GUESS).options]
        record = record.play(
            (allows(position, moves) or moves)[0] if moves else seeded_event(seed, position)
        )
    return record


def never(is_bad):
    return lambda position, moves: [move for move in moves if not is_bad(position, move)]


def always(is_wanted):
    return lambda position, moves: [move for move in moves if is_wanted(position, move)]


def _highest_first(position, moves):
    takes = [move for move in moves if move.die is not None and not move.joker]
    is_first = position.phase is Phase.PICK and not position.picks
    return sorted(takes, key=lambda move: -position.dice[move.die]) if is_first else moves


PLANTS = [
    Plant("never rerolls", ("use-rerolls",), never(lambda _, move: move == REROLL)),
    Plant("takes the highest die first", ("keep-dice",), _highest_first),
    Plant("spends extra dice at once", ("save-extras",), never(lambda _, move: move == DONE)),
    Plant(
        "never spends an extra die",
        ("use-extras",),
        never(lambda _, move: move.action is Action.EXTRA),
    ),
]
