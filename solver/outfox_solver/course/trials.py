"""Is a lesson worth reading? A weak computer plays the same dice with it and without it."""

from collections.abc import Sequence
from statistics import fmean, stdev

from outfox_engine import Move, Position, Table, seeded_event
from outfox_engine.rules import Rules

from ..opponents import Level, chosen_from
from .games import first_guesses
from .material import Gain, Trials
from .syllabus import syllabus_of

PUPIL = Level.BEGINNER
Totals = dict[str | None, int]
"""By the topic that was followed, and under None with no lesson."""


def pupils_move(position: Position, topic: str | None) -> Move:
    """The lesson narrows the choice, and among what is left the pupil chooses as it always does."""
    moves: Sequence[Move] = position.legal_moves()
    if topic is not None and len(moves) > 1:
        moves = syllabus_of(position.rules).allowed(topic, position)
    if len(moves) == 1:
        return moves[0]
    advice = first_guesses(position)
    options = tuple(option for option in advice.options if option.move in moves)
    return chosen_from(position, advice._replace(options=options), PUPIL)


def try_lessons(rules: Rules, seed: str) -> Totals:
    return {topic: _total(rules, seed, topic) for topic in (None, *syllabus_of(rules).lessons)}


def sum_up(games: Sequence[Totals]) -> Trials:
    def gain(topic: str) -> Gain:
        gains = [totals[topic] - totals[None] for totals in games]
        return Gain(round(fmean(gains), 1), round(stdev(gains) / len(gains) ** 0.5, 1))

    untaught = round(fmean(totals[None] for totals in games), 1)
    return Trials(len(games), untaught, {topic: gain(topic) for topic in games[0] if topic})


def _total(rules: Rules, seed: str, topic: str | None) -> int:
    position = Position.start(Table(rules=rules))
    while not position.over:
        deciding = position.legal_moves()
        event = pupils_move(position, topic) if deciding else seeded_event(seed, position)
        position = position.after(event)
    return position.sheet.score().total
