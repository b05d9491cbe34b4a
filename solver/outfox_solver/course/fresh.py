"""New positions to practise on, from games that the computer plays while the player waits."""

from collections.abc import Iterator
from itertools import count
from zlib import crc32

from outfox_engine import Move, Position, Record
from outfox_engine.rules import Rules
from outfox_engine.views import View

from ..adviser import Advice, advice_in_steps
from ..aims.aim import POINTS
from ..coach.grades import INACCURACY, MISTAKE
from ..coach.reasons import habits_shown, reason
from ..excerpts import from_this_turn
from ..opponents import Level, chosen_from
from .games import Decision, decisions_of, losses_in

LADDER = tuple(level for level in Level if level is not Level.WIN)
"""A position of each step is one that this level gets wrong, and a level a little higher right."""

_RUNGS_TO_THE_ANSWER = 3
_GAMES_FOR_THE_STEP = 2
_GAMES_FOR_THE_HABIT = 8
"""After so many games any step will do, and then any habit, so that nobody waits long."""
_LATEST_FIRST_ROUND = 4


def search_for_error(
    rules: Rules, seed: str, step: int, habit: str
) -> Iterator[tuple[Record, str] | None]:
    """Yields None between slices of work, and last a record whose last move is a clear error.

    With it comes the habit that the move shows, which is "" if the first few games offer none.
    """
    for number in count():
        keeps_step, keeps_habit = number < _GAMES_FOR_THE_STEP, number < _GAMES_FOR_THE_HABIT
        erring = LADDER[step if keeps_step else 0]
        knowing = LADDER[min(step + _RUNGS_TO_THE_ANSWER, len(LADDER) - 1) if keeps_step else -1]
        for record, _move, advice in _decisions(rules, f"{seed}/{number}"):
            yield None
            position = record.position
            move = _error(position, advice, erring, knowing)
            if move is None:
                continue
            shown = habit if keeps_habit else ""
            if shown and shown not in habits_shown(position, advice, move):
                continue
            for searched in advice_in_steps(View(position), POINTS):
                if searched and searched.final and _teaches(position, searched, move):
                    yield from_this_turn(record).play(move), shown
                    return
                yield None


def _decisions(rules: Rules, seed: str) -> Iterator[Decision]:
    """A good player's, from a round that the seed chooses: the first error is mostly early."""
    first_round = 1 + crc32(seed.encode()) % _LATEST_FIRST_ROUND
    for decision in decisions_of(Level.STRONG, rules, seed):
        if decision.position.is_last_turn:  # It is the puzzles'.
            return
        if decision.position.round >= first_round:
            yield decision


def _error(position: Position, advice: Advice, erring: Level, knowing: Level) -> Move | None:
    losses, move = losses_in(advice), chosen_from(position, advice, erring)
    is_error = losses[move] >= MISTAKE
    return (
        move if is_error and losses[chosen_from(position, advice, knowing)] < INACCURACY else None
    )


def _teaches(position: Position, advice: Advice, move: Move) -> bool:
    """The move is a mistake, and the coach can say why."""
    return losses_in(advice)[move] >= MISTAKE and bool(reason(position, advice, move).causes)
