"""The computer opponents as a ladder: what each averages, who is beaten, and who is next."""

from collections.abc import Collection, Iterable

from outfox_engine.rules import Rules
from outfox_web.meta import LEVELS, Computer
from outfox_web.page.model.coach.history import Result

RUNGS = tuple(LEVELS)
_AVERAGES = {
    "clever": (171, 188, 205, 220, 243, 265, 286, 304),
    "twice": (200, 217, 231, 252, 279, 306, 337, 367),
    "cubed": (218, 277, 319, 362, 404, 443, 477, 514),
}
"""By game, each level's solo average. `docs/figures.md` has the method."""


def averages(rules: Rules) -> dict[str, int]:
    """The top level is left out: it plays for the win, which it cannot do alone."""
    return dict(zip(RUNGS, _AVERAGES.get(rules.key, ()), strict=False))


def beaten(results: Iterable[Result]) -> set[str]:
    """The levels that the player has finished ahead of without help, at a table of any size."""
    return {
        controller.level
        for result in results
        if not result.caveats
        for seat, rank in enumerate(result.ranks)
        if rank < result.ranks[result.seat]
        and isinstance(controller := result.summary.meta.controller(seat), Computer)
        and seat not in result.summary.meta.stand_ins
    }


def suggestion(rules: Rules, strength: float | None, beaten: Collection[str]) -> str:
    """The level just above the player, or the one after it once that is beaten.

    Until anything is known of the player's strength, their wins have to tell it.
    """
    if strength is None:
        rung = max((RUNGS.index(level) + 1 for level in beaten), default=0)
    else:
        rung = sum(average <= strength for average in averages(rules).values())
        rung += RUNGS[rung] in beaten
    return RUNGS[min(rung, len(RUNGS) - 1)]
