"""Ways in which a poor move differs from the best, and which prove nothing about that one move.

Where many errors of a game lean the same way, that is a habit all the same.
"""

from collections.abc import Iterator

from outfox_engine import PASS, REROLL, Action, Phase

from .causes.cause import more_of
from .choice import Choice


def leanings(better: Choice, worse: Choice) -> Iterator[str]:
    position, wanted, taken = worse.position, better.move.die, worse.move.die
    if better.move == REROLL:
        yield "use-rerolls"
    if better.area is not None and worse.area is not None and better.area is not worse.area:
        yield more_of(better.area)
        yield f"less-{worse.area.key}"
    if worse.hand is not None and taken is position.rules.wild and wanted is not taken:
        yield "keep-white"
    if position.phase is Phase.PICK and wanted is not None and taken is not None:
        if position.dice[taken] < position.dice[wanted]:
            yield "low-dice"
        elif len(worse.hand or ()) < len(better.hand or ()):
            yield "keep-dice"
    if position.phase is Phase.PASSIVE_PICK and worse.move != PASS:
        yield "passive-picks"
    if worse.move.action is Action.BONUS:
        yield "free-marks"
    if worse.points > better.points and better.steps and position.round < position.table.rounds:
        yield "quick-points"
