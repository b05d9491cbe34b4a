"""The adviser's answer as the page holds it, and the three lines that a hint shows of it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from outfox_engine import Move, parse_event
from outfox_engine.language import _
from outfox_web.page.words import tenths

SHOWN = 3


class Option(NamedTuple):
    move: Move
    expected: float


class Row(NamedTuple):
    move: Move
    score: str
    """The expected final score."""
    verdict: str
    """How it stands to the best move."""
    is_best: bool
    """It is the best move, or tied with it."""
    reason: str | None


def _move(line: str) -> Move:
    move = parse_event(line)
    if not isinstance(move, Move):
        raise ValueError(f"the adviser proposed dice: {line}")
    return move


@dataclass
class Advice:
    options: tuple[Option, ...] = ()
    exact: bool = False
    line: tuple[Move, ...] = ()
    near_tie: float = 0
    reasons: dict[Move, str] = field(default_factory=dict)
    settled: bool = False
    """No better advice will follow."""
    lead: tuple[Move, str] | None = None
    """A move put first by another solver, with its label."""

    def take(self, result: dict[str, Any]) -> None:
        """Take in one result of the `advice` job."""
        if "options" in result:
            self.options = tuple(Option(_move(line), value) for line, value in result["options"])
            self.exact, self.near_tie = result["exact"], result["near_tie"]
            self.line = tuple(map(_move, result["line"]))
        self.reasons = {_move(line): text for line, text in result.get("reasons", {}).items()}

    def rows(self) -> list[Row]:
        lead, label = self.lead or (None, "")
        shown = sorted(self.options, key=lambda option: option.move != lead)[:SHOWN]
        if not shown:
            return []
        margin = 0 if self.exact else self.near_tie
        gaps = [shown[0].expected - option.expected for option in shown]
        tied = [abs(gap) < margin or gap == 0 for gap in gaps]
        rows = []
        for option, gap, is_tied in zip(shown, gaps, tied, strict=True):
            if option.move == lead:
                verdict = label
            elif is_tied and sum(tied) > 1:
                verdict = _("tie")
            elif is_tied:
                verdict = _("best") if len(shown) > 1 else _("only move")
            else:
                verdict = f"{'−' if gap > 0 else '+'}{self._figure(abs(gap))}"
            reason = self.reasons.get(option.move)
            rows.append(Row(option.move, self._figure(option.expected), verdict, is_tied, reason))
        return rows

    def _figure(self, points: float) -> str:
        return f"{points:.0f}" if self.exact else tenths(points)
