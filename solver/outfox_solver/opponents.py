"""Computer players. The weaker ones err as people do: they favour points now over points later."""

from enum import Enum

from outfox_engine import REROLL, Move, Position

from .adviser import Advice, Option, advise


class Level(Enum):
    BEGINNER = "beginner"
    GOOD = "good"
    FULL = "full"


FORESIGHT = {Level.BEGINNER: 13, Level.GOOD: 34, Level.FULL: 100}
"""What a level thinks a point still to come is worth, in per cent of a point on the sheet."""


def choose(position: Position, level: Level, advice: Advice | None = None) -> Move:
    """The level's move, always the same in the same position. Pass `advice` if it is at hand."""
    options = (advice or advise(position)).options
    if not options:
        raise ValueError("no decision is open in this position")
    foresight = FORESIGHT[level]

    def appeal(option: Option) -> float:
        now = position.after(option.move).sheets[position.mover].score().total
        return now * (100 - foresight) + option.expected * foresight

    favourite = max((option for option in options if option.move != REROLL), key=appeal)
    # A reroll scores nothing now, so it is weighed against the favourite in the long run alone.
    return next(option.move for option in options if option.move in {REROLL, favourite.move})
