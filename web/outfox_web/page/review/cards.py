"""Verdicts and the score's split, as the player reads them."""

from collections import Counter

from outfox_engine import Position
from outfox_engine.language import _, ngettext
from outfox_solver.coach.grades import NOTABLE_LUCK, Grade
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page.board.scene import Highlight
from outfox_web.page.dom import Node, el
from outfox_web.page.review.moments import BAD_LUCK, GOOD_LUCK, GRADE_SYMBOLS
from outfox_web.page.review.plot import Symbol, legend_symbol
from outfox_web.page.words import describe, recount, tenths

_LEAST_LUCK_SHOWN = 1


def signed(number: float, places: int = 1) -> str:
    number = round(number, places)
    digits = tenths(abs(number)) if places else f"{abs(number):.0f}"
    return f"+{digits}" if number > 0 else f"−{digits}" if number < 0 else digits


def highlights(verdict: Verdict, *, conceal: bool = False) -> list[Highlight]:
    """The move played and, unless it is to be concealed, the better one."""
    if not _has_better(verdict):
        return [Highlight(verdict.played, "best", "✓")]
    played = Highlight(verdict.played, "played", _lesser_sign(verdict))
    return [played] if conceal else [Highlight(verdict.best, "best", "✓"), played]


def grade_badge(verdict: Verdict) -> Node:
    if verdict.forced:
        return el("span.badge", _("Only move"))
    loss = f" {signed(-verdict.lost)}" if _has_better(verdict) else ""
    return el("span.badge.grade", verdict.grade.label + loss, data_grade=verdict.grade)


def moves(verdict: Verdict, position: Position, *, conceal: bool = False) -> list[Node]:
    """The move played, the better one, and the reason, with the same signs as on the sheet."""
    played = recount(verdict.played, position)
    if conceal:
        question = el("p.muted", _("Can you find a better move?"))
        return [_move("played", _lesser_sign(verdict), played), question]
    if _has_better(verdict):
        better = _("Better: {move}").format(move=describe(verdict.best, position))
        lines = [_move("played", _lesser_sign(verdict), played), _move("best", "✓", better)]
    else:
        lines = [_move("best", "✓", played)]
    is_told = verdict.reason and (_has_better(verdict) or verdict.played == verdict.best)
    return [*lines, el("p.coach-reason", verdict.reason) if is_told else None]


def luck_badge(luck: float, *, is_solo: bool) -> Node:
    """At a table, luck also holds what the others did in between."""
    if abs(luck) < _LEAST_LUCK_SHOWN:
        return None
    text = _("Luck {points}")
    if is_solo and abs(luck) >= NOTABLE_LUCK:
        text = _("Good throw {points}") if luck > 0 else _("Bad throw {points}")
    return el("span.badge", text.format(points=signed(luck)))


def split(review: SeatReview, *, is_over: bool) -> list[Node]:
    start, luck, lost, total = review.in_whole_points()
    last = _("Score") if is_over and review.end is not None else _("Expected")
    parts = (
        ("start", _("At the start"), str(start)),
        ("luck", _("Luck"), signed(luck, 0)),
        ("lost", _("Points lost"), signed(-lost, 0)),
        ("total", last, f"= {total}"),
    )
    return [el("div", el("dt", label), el("dd", text), data_part=key) for key, label, text in parts]


def tally(review: SeatReview, name: str | None) -> list[Node]:
    """The graph's legend, with how often each grade was given. Without a name it says "you"."""
    grades = Counter(verdict.grade for verdict in review.decisions)
    items = [
        _legend(symbol, f"{grade.label}: {grades[grade]}")
        for grade, symbol in GRADE_SYMBOLS.items()
    ]
    items += [_legend(GOOD_LUCK, _("Good luck")), _legend(BAD_LUCK, _("Bad luck"))]
    count = len(review.decisions)
    if name is None:
        text = ngettext(
            "You found the best move, or one near it, in {good} of {count} decision.",
            "You found the best move, or one near it, in {good} of {count} decisions.",
            count,
        )
    else:
        text = ngettext(
            "{name} found the best move, or one near it, in {good} of {count} decision.",
            "{name} found the best move, or one near it, in {good} of {count} decisions.",
            count,
        )
    good = sum(not verdict.grade.is_error for verdict in review.decisions)
    return [
        el("ul.chart-legend", *items),
        el("p.muted.small", text.format(name=name, good=good, count=count)) if count else None,
    ]


def _has_better(verdict: Verdict) -> bool:
    return verdict.grade not in (Grade.GREAT, Grade.BEST) and round(verdict.lost, 1) > 0


def _lesser_sign(verdict: Verdict) -> str:
    return "✕" if verdict.grade.is_error else "≈"


def _move(kind: str, sign: str, text: str) -> Node:
    return el("p.coach-move", el("span", sign, aria_hidden=True), text, data_kind=kind)


def _legend(symbol: Symbol, text: str) -> Node:
    item = el("li")
    item.innerHTML = legend_symbol(symbol)
    item.append(text)
    return item
