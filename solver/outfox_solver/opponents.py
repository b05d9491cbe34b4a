"""Computer players. The weaker ones err as people do: they favour points now over points later."""

from collections.abc import Iterator
from enum import Enum

from outfox_engine import REROLL, Move, Position, Record
from outfox_engine.views import View, view_of

from .adviser import FIRST_GUESS, FULL_EFFORT, Advice, Option, advice_in_steps, last_of, stingiest
from .aims.aim import POINTS, WIN, Aim


class Level(Enum):
    """The ladder, from its lowest rung. Stored games hold the values."""

    BEGINNER = "beginner"
    NOVICE = "novice"
    CASUAL = "casual"
    STEADY = "steady"
    GOOD = "good"
    STRONG = "strong"
    EXPERT = "expert"
    FULL = "full"
    WIN = "win"
    """Plays for the chance of winning. Where the other sheets are not kept, it is `FULL`."""


_WHOLE = 100
FORESIGHT = {
    Level.BEGINNER: 13,
    Level.NOVICE: 17,
    Level.CASUAL: 21,
    Level.STEADY: 26,
    Level.GOOD: 34,
    Level.STRONG: 45,
    Level.EXPERT: 64,
    Level.FULL: _WHOLE,
    Level.WIN: _WHOLE,
}
"""What a level thinks a point still to come is worth, in per cent of a point on the sheet."""
STINGY_MARGIN = 0.25
"""The most points that a pick gives up to leave the others less."""


def aim_of(level: Level) -> Aim:
    return WIN if level is Level.WIN else POINTS


def next_move(record: Record, level: Level, effort: float = FULL_EFFORT) -> Move:
    """Like `choose`. The record lets `Level.WIN` ignore what others choose at the same time."""
    return last_of(move_in_steps(view_of(record), level, effort))


def choose(position: Position, level: Level, effort: float = FULL_EFFORT) -> Move:
    """The level's move, which is always the same in the same position."""
    return last_of(move_in_steps(View(position), level, effort))


def move_in_steps(view: View, level: Level, effort: float = FULL_EFFORT) -> Iterator[Move | None]:
    """Yields None between slices of work, and last the move. Only the strong levels look ahead."""
    effort = effort if FORESIGHT[level] == _WHOLE else FIRST_GUESS
    for advice in advice_in_steps(view, aim_of(level), effort):
        yield chosen_from(view.position, advice, level) if advice and advice.final else None


def chosen_from(position: Position, advice: Advice, level: Level) -> Move:
    """The level's move among the advice's options."""
    options, foresight = advice.options, FORESIGHT[level]
    if not options:
        raise ValueError("no decision is open in this position")
    if advice.aim != POINTS:
        return options[0].move
    # In the last turn figures can be exact, and only equal ones are tied.
    first = stingiest(position, options, 0 if position.is_last_turn else STINGY_MARGIN)
    others = (option for option in options if option is not first)
    options = (first._replace(expected=options[0].expected), *others)

    def appeal(option: Option) -> float:
        now = position.after(option.move).sheets[position.mover].score().total
        return now * (_WHOLE - foresight) + option.expected * foresight

    favourite = max((option for option in options if option.move != REROLL), key=appeal)
    # A reroll scores nothing now, so it is weighed against the favourite in the long run alone.
    return next(option.move for option in options if option.move in {REROLL, favourite.move})
