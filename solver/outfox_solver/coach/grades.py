"""How a decision is graded and what kind it is. The page uses this too, so it loads no network."""

from enum import StrEnum

from outfox_engine import REROLL, Move, Phase, Position
from outfox_engine.language import N_, _

# Points lost. Each lies above the adviser's own error, `NEAR_TIE`, and a test keeps it so.
INACCURACY = 2.0
MISTAKE = 4.0
BLUNDER = 8.0
CHANCE_PER_POINT = 0.0125
"""About what a point is worth early in an even game for two. It turns a chance into a grade."""
DECIDED = 0.05
"""A game counts as decided while a player's chance lies this near to 0 or to 1."""

NOTABLE_LUCK = 5.0
"""A throw that moves the expected score this far counts as good or bad."""


def is_decided(best_chance: float, chance: float) -> bool:
    """Whether the aim is as good as reached, or as good as out of reach, after both moves."""
    return best_chance < DECIDED or chance > 1 - DECIDED


def cost_of(lost: float, chance_lost: float | None, *, decided: bool) -> float:
    """What a grade goes by: the points lost, or the chance lost on the scale of points.

    In a decided game even the worst move costs next to no chance, so the points count again.
    """
    if chance_lost is None:
        return lost
    return max(chance_lost / CHANCE_PER_POINT, lost if decided else 0.0)


class Grade(StrEnum):
    GREAT = "great"
    """The best move, where it was hard to find."""
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, lost: float) -> "Grade":
        limits = (BLUNDER, cls.BLUNDER), (MISTAKE, cls.MISTAKE), (INACCURACY, cls.INACCURACY)
        fine = cls.GOOD if lost > 0 else cls.BEST
        return next((grade for least, grade in limits if lost >= least), fine)

    @property
    def is_error(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)

    @property
    def label(self) -> str:
        return _(_GRADE_LABELS[self])


class Kind(StrEnum):
    """The values are stored with saved games."""

    FIRST_PICK = "first"
    LATER_PICK = "later"
    REROLL = "reroll"
    PASSIVE_PICK = "passive"
    EXTRA_DIE = "extra"
    CROSS = "cross"
    CHOICE = "choice"
    RETURN = "return"
    JOKER = "joker"

    @classmethod
    def of(cls, position: Position, played: Move, best: Move) -> "Kind":
        """A pick is about the reroll if one was spent, or should have been.

        In the same way, any mark is about the joker if only one of the two moves spends one.
        """
        if REROLL in (played, best):
            return cls.REROLL
        if bool(played.joker) != bool(best.joker):
            return cls.JOKER
        if position.phase is not Phase.PICK:
            return _PHASE_KINDS[position.phase]
        return cls.LATER_PICK if position.picks else cls.FIRST_PICK

    @property
    def label(self) -> str:
        return _(_KIND_LABELS[self])


_GRADE_LABELS = {
    Grade.GREAT: N_("Great find"),
    Grade.BEST: N_("Best move"),
    Grade.GOOD: N_("Good move"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}
_KIND_LABELS = {
    Kind.FIRST_PICK: N_("First picks"),
    Kind.LATER_PICK: N_("Second and third picks"),
    Kind.REROLL: N_("Rerolls"),
    Kind.PASSIVE_PICK: N_("Passive picks"),
    Kind.EXTRA_DIE: N_("Extra dice"),
    Kind.CROSS: N_("Bonus marks"),
    Kind.CHOICE: N_("The round 4 bonus"),
    Kind.RETURN: N_("Returns"),
    Kind.JOKER: N_("Jokers"),
}
_PHASE_KINDS = {
    Phase.PASSIVE_PICK: Kind.PASSIVE_PICK,
    Phase.EXTRAS: Kind.EXTRA_DIE,
    Phase.CROSS: Kind.CROSS,
    Phase.CHOICE: Kind.CHOICE,
    Phase.RETURN: Kind.RETURN,
}
