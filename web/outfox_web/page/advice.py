"""The rows that a hint shows of the adviser's answer."""

from typing import NamedTuple

from outfox_engine import Move
from outfox_engine.language import _
from outfox_web.jobs.advice import AdviceResult
from outfox_web.page.words import tenths

SHOWN = 3


class Lead(NamedTuple):
    """A move that another solver puts first, with a label that says on what grounds."""

    move: Move
    label: str


class Row(NamedTuple):
    move: Move
    score: str
    """The expected final score."""
    standing: str
    """How the move compares with the best one."""
    is_best: bool
    """It is the best move, or tied with it."""
    reason: str | None


def hint_rows(advice: AdviceResult, lead: Lead | None = None) -> list[Row]:
    def figure(points: float) -> str:
        return f"{points:.0f}" if advice.exact else tenths(points)

    first = lead.move if lead else None
    shown = sorted(advice.options, key=lambda option: option.move != first)[:SHOWN]
    reasons = dict(zip((option.move for option in advice.options), advice.reasons, strict=False))
    gaps = [shown[0].expected - option.expected for option in shown]
    tied = [advice.is_tie(option.expected) for option in shown]
    rows = []
    for (move, expected, *_chances), gap, is_tied in zip(shown, gaps, tied, strict=True):
        if lead and move == lead.move:
            standing = lead.label
        elif is_tied and sum(tied) > 1:
            standing = _("tie")
        elif is_tied:
            standing = _("best") if len(shown) > 1 else _("only move")
        else:
            standing = f"{'−' if gap > 0 else '+'}{figure(abs(gap))}"
        rows.append(Row(move, figure(expected), standing, is_tied, reasons.get(move)))
    return rows
