"""The rows that a hint shows of the adviser's answer. No DOM."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from outfox_engine import Move, Position
from outfox_engine.language import _
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.model.aims import chance_after
from outfox_web.page.model.board.selection import option_key
from outfox_web.page.model.words import tenths

SHOWN = 3
"""So many moves are listed until the player asks for others."""


class Lead(NamedTuple):
    """A line that another solver puts first, with a label that says on what grounds."""

    line: tuple[Move, ...]
    label: str
    total: int
    """The final score that it leads to. No other move leads to more."""

    @property
    def move(self) -> Move:
        return self.line[0]


class Row(NamedTuple):
    rank: int
    move: Move
    chance: str
    """Of reaching the aim. It is empty in advice for points."""
    score: str
    """The expected final score."""
    standing: str
    """How the move compares with the best one."""
    is_best: bool
    """It is the best move, or tied with it."""
    reason: str = ""
    """It stands in for the adviser's reason, where that rests on figures that a proof overrules."""


def hint_rows(position: Position, advice: AdviceResult, lead: Lead | None = None) -> list[Row]:
    """Best first. Of moves that are alike, only the best has a row."""
    if lead and not advice.exact:
        return _rows_beside_a_proof(position, advice, lead)
    ranked = sorted(advice.options, key=lambda option: lead is None or option.move != lead.move)
    listed = _unlike(position, ranked)
    rows = []
    for rank, option in enumerate(listed, 1):
        standing = lead.label if lead and rank == 1 else _standing(option, listed, advice)
        if option.chance is None:
            chance, score = "", _points(option.expected, advice)
        else:
            chance = chance_after(position, option.move, option.chance)
            score = _("{points} pts").format(points=round(option.expected))
        rows.append(Row(rank, option.move, chance, score, standing, option.tied))
    return rows


def _unlike(position: Position, ranked: Iterable[RatedMove]) -> list[RatedMove]:
    best: dict[object, RatedMove] = {}
    for option in ranked:
        if not (best and _wastes_joker(position, option.move)):
            best.setdefault(_likeness(position, option.move), option)
    return list(best.values())


def _wastes_joker(position: Position, move: Move) -> bool:
    """Whether the die would write the same without its joker, as a halved 5 and 6 do."""
    if not move.joker or move.area is None or not move.area.kind.ways:
        return False
    plain = move.with_joker(None)
    is_legal = plain in position.legal_moves()
    return is_legal and option_key(position, plain) == option_key(position, move)


def _likeness(position: Position, move: Move) -> object:
    """It is the same for all jokers on one die in one area, and for numbers that write the same."""
    if move.joker:
        return move.die, move.area
    if move.die is None and move.area is not None and move.area.kind.ways:
        return option_key(position, move)
    return move


def _rows_beside_a_proof(position: Position, advice: AdviceResult, lead: Lead) -> list[Row]:
    """The adviser could only estimate the other moves, so they get no gap and no verdict."""
    reason = _("No other way to finish scores more.")
    rows = [Row(1, lead.move, "", str(lead.total), lead.label, is_best=True, reason=reason)]
    reason = _("This is an estimate: there are too many ways to finish to try them all.")
    shown = _likeness(position, lead.move)
    options = _unlike(position, advice.options)
    others = (option for option in options if _likeness(position, option.move) != shown)
    for rank, option in enumerate(others, 2):
        estimate = f"≈{min(option.expected, lead.total):.0f}"
        rows.append(Row(rank, option.move, "", estimate, "", is_best=False, reason=reason))
    return rows


def _standing(option: RatedMove, listed: list[RatedMove], advice: AdviceResult) -> str:
    options = advice.options
    if len(options) == 1:
        return _("only move")
    if option.chance is not None:
        richest = max(listed, key=attrgetter("expected"))
        is_lure = option is richest and option.expected - options[0].expected >= advice.near_tie
        return _("most points") if is_lure else ""
    if option.tied and sum(each.tied for each in listed) > 1:
        return _("tie")
    gap = options[0].expected - option.expected
    return _("best") if option.tied else f"−{_points(gap, advice)}"


def _points(points: float, advice: AdviceResult) -> str:
    return f"{points:.0f}" if advice.exact else tenths(points)
