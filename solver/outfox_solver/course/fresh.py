"""New positions to practise on, from games that the computer plays while the player waits."""

from collections.abc import Iterator
from itertools import count
from zlib import crc32

from outfox_engine import Move, Position, Record, seeded_event
from outfox_engine.rules import Rules
from outfox_engine.views import View

from ..adviser import FIRST_GUESS, Advice, advice_in_steps, advise
from ..aims.aim import POINTS
from ..coach.grades import INACCURACY, MISTAKE
from ..coach.reasons import habits_shown
from ..excerpts import from_this_turn, solo_game
from ..opponents import Level, chosen_from
from .games import losses_in

LADDER = (
    *(Level.BEGINNER, Level.NOVICE, Level.CASUAL, Level.STEADY),
    *(Level.GOOD, Level.STRONG, Level.EXPERT, Level.FULL),
)
"""A position of each step is one that this level gets wrong, and a level a little higher right."""

_RUNGS_TO_THE_ANSWER = 3
_GAMES_FOR_THE_STEP = 2
_GAMES_FOR_THE_HABIT = 5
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
        for record, advice in _decisions(rules, f"{seed}/{number}"):
            yield None
            position = record.position
            move = _error(position, advice, erring, knowing)
            if move is None:
                continue
            if habit and keeps_habit and habit not in habits_shown(position, advice, move):
                continue
            for searched in advice_in_steps(View(position), POINTS):
                if searched and searched.final and losses_in(searched)[move] >= MISTAKE:
                    yield from_this_turn(record).play(move), habit if keeps_habit else ""
                    return
                yield None


def _decisions(rules: Rules, seed: str) -> Iterator[tuple[Record, Advice]]:
    """A good player's, from a round that the seed chooses: the first error is mostly early."""
    record, first_round = solo_game(rules), 1 + crc32(seed.encode()) % _LATEST_FIRST_ROUND
    # The last turn is the puzzles', and trying all its endings can take long.
    while not (position := record.position).is_last_turn:
        advice = advise(position, FIRST_GUESS)
        if not advice.options:
            record = record.play(seeded_event(seed, position))
            continue
        if position.round >= first_round:
            yield record, advice
        record = record.play(chosen_from(position, advice, Level.STRONG))


def _error(position: Position, advice: Advice, erring: Level, knowing: Level) -> Move | None:
    losses, move = losses_in(advice), chosen_from(position, advice, erring)
    is_error = losses[move] >= MISTAKE
    return (
        move if is_error and losses[chosen_from(position, advice, knowing)] < INACCURACY else None
    )
