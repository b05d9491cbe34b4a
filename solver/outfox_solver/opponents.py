"""Computer players. The weaker ones err as people do: they favour points now over points later."""

from enum import Enum

from outfox_engine import REROLL, Move, Position, Record
from outfox_engine.views import View, view_of

from .adviser import Advice, Option, advise, stingiest
from .aims.advice import advise_from
from .aims.aim import WIN, aim_at


class Level(Enum):
    BEGINNER = "beginner"
    GOOD = "good"
    FULL = "full"
    WIN = "win"
    """Plays for the chance of winning. Where the other sheets are not kept, it is `FULL`."""


FORESIGHT = {Level.BEGINNER: 13, Level.GOOD: 34, Level.FULL: 100, Level.WIN: 100}
"""What a level thinks a point still to come is worth, in per cent of a point on the sheet."""
STINGY_MARGIN = 0.25
"""The most points that a pick gives up to leave the others less."""


def plays_to_win(position: Position, level: Level) -> bool:
    return level is Level.WIN and aim_at(position.table, WIN) == WIN


def next_move(record: Record, level: Level) -> Move:
    """Like `choose`. The record lets `Level.WIN` ignore what others choose at the same time."""
    if record.position.legal_moves() and plays_to_win(record.position, level):
        return advise_from(view_of(record), WIN).options[0].move
    return choose(record.position, level)


def choose(position: Position, level: Level, advice: Advice | None = None) -> Move:
    """The level's move, always the same in the same position. Pass `advice` if it is at hand."""
    options = (advice or advise(position)).options
    if not options:
        raise ValueError("no decision is open in this position")
    if plays_to_win(position, level):
        return advise_from(View(position), WIN).options[0].move
    foresight = FORESIGHT[level]
    # In the last turn figures can be exact, and only equal ones are tied.
    first = stingiest(position, options, 0 if position.is_last_turn else STINGY_MARGIN)
    others = (option for option in options if option is not first)
    options = (Option(first.move, options[0].expected), *others)

    def appeal(option: Option) -> float:
        now = position.after(option.move).sheets[position.mover].score().total
        return now * (100 - foresight) + option.expected * foresight

    favourite = max((option for option in options if option.move != REROLL), key=appeal)
    # A reroll scores nothing now, so it is weighed against the favourite in the long run alone.
    return next(option.move for option in options if option.move in {REROLL, favourite.move})
