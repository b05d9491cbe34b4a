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


def _highest_from_the_platter(position, moves):
    takes = [move for move in moves if move.die is not None and not move.joker]
    is_passive = position.phase is Phase.PASSIVE_PICK
    return sorted(takes, key=lambda move: -position.dice[move.die]) if is_passive else moves


def _is_early(position):
    return position.phase is Phase.PICK and len(position.picks) < 2


def _hopes_for_a_six(position, move):
    return move == REROLL and all(position.dice[die] < 6 for die in position.hand)


def _is_low_pick(position, move):
    return position.phase is Phase.PICK and move.die is not None and position.dice[move.die] <= 2


def _grabs_white(position, move):
    return _is_early(position) and move.die is position.rules.wild and not move.joker


def _marks(move, colour):
    return move.area is not None and move.area.key == colour


def _fills_the_first_column(_position, move):
    return _marks(move, "yellow") and str(move).endswith("c1")


def _sweeps(position, move):
    is_pick = position.phase is Phase.PICK
    return is_pick and _marks(move, "silver") and position.lower_than(move.die)


def _takes_brown(_position, move):
    return move.action is Action.TAKE and _marks(move, "brown") and not move.joker


PLANTS = [
    Plant("never rerolls", ("use-rerolls",), never(lambda _, move: move == REROLL)),
    Plant("takes the highest die first", ("keep-dice",), _highest_first),
    Plant("spends extra dice at once", ("save-extras",), never(lambda _, move: move == DONE)),
    Plant(
        "never spends an extra die",
        ("use-extras",),
        never(lambda _, move: move.action is Action.EXTRA),
    ),
    # The coach was built before these were thought of.
    Plant("rerolls until a 6 shows", ("save-rerolls",), always(_hopes_for_a_six)),
    Plant("never picks a 1 or 2", ("keep-dice", "passing"), never(_is_low_pick)),
    Plant("grabs the white die", ("keep-white",), always(_grabs_white)),
    Plant("takes the highest die from the platter", ("passive-picks",), _highest_from_the_platter),
    Plant(
        "fills yellow's first column",
        ("plan", "less-yellow"),
        always(_fills_the_first_column),
        ("clever",),
    ),
    Plant("fears sweeps", ("sweeps", "more-silver"), never(_sweeps), ("twice",)),
    Plant("takes any brown box", ("skipping", "less-brown"), always(_takes_brown), ("cubed",)),
]
