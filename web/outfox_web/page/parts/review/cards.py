"""Verdicts and the score's split, as the player reads them."""

from collections import Counter
from collections.abc import Sequence

from outfox_engine import Position
from outfox_engine.language import _, ngettext
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.verdicts import SeatReview, Verdict
from outfox_web.page.kit.dom import Node, el, html
from outfox_web.page.model.aims import chance_after, percent
from outfox_web.page.model.board.scene import Highlight
from outfox_web.page.model.coach.moments import BAD_LUCK, GOOD_LUCK, GRADE_SYMBOLS, Moment
from outfox_web.page.model.coach.plot import Symbol, legend_symbol
from outfox_web.page.model.words import describe, recount, tenths

_LEAST_LUCK_SHOWN = 1


def signed(number: float, places: int = 1) -> str:
    number = round(number, places)
    digits = tenths(abs(number)) if places else f"{abs(number):.0f}"
    return f"+{digits}" if number > 0 else f"−{digits}" if number < 0 else digits


def loss(verdict: Verdict) -> str:
    """What the move cost, in points or in percentage points of the chance."""
    if verdict.by_points:
        return signed(-verdict.lost)
    lost = 100 * (verdict.chance_lost or 0)
    return _in_per_cent(signed(-lost, 0 if lost >= 1 else 1))


def cost(verdict: Verdict, position: Position) -> str:
    """What the move cost, as a sentence."""
    if verdict.by_points:
        return _("That move costs {points} points on average.").format(points=tenths(verdict.lost))
    if len(verdict.chances) > 1:
        text = _("That move lowers the chance of winning from {best} to {played}.")
    else:
        text = _("That move lowers the chance of the target from {best} to {played}.")
    best, played = _chances(verdict, position)
    return text.format(best=best, played=played)


def chance_change(verdict: Verdict, position: Position) -> Node:
    """The chance after the move, behind the one that the best move would have left."""
    if verdict.chance_lost is None:
        return None
    best, played = _chances(verdict, position)
    return el("span.muted", played if best == played else f"{best} → {played}")


def played(verdict: Verdict) -> Highlight:
    return Highlight(verdict.played, "played", _lesser_sign(verdict))


def highlights(verdict: Verdict) -> list[Highlight]:
    """The move played, any better one, and what the reason names."""
    if not _has_better(verdict):
        return [Highlight(verdict.played, "best", "✓", pointer=verdict.pointer)]
    return [Highlight(verdict.best, "best", "✓", pointer=verdict.pointer), played(verdict)]


def grade_badge(verdict: Verdict) -> Node:
    if verdict.forced:
        return el("span.badge", _("Only move"))
    lost = f" {loss(verdict)}" if _is_charged(verdict) else ""
    return el("span.badge.grade", verdict.grade.label + lost, data_grade=verdict.grade)


def played_line(verdict: Verdict, position: Position, *, graded: bool = True) -> Node:
    """The move played, with the same sign as on the sheet."""
    kind, sign = ("played", _lesser_sign(verdict)) if _has_better(verdict) else ("best", "✓")
    line = _move(kind, sign, recount(verdict.played, position))
    if graded:
        line.append(grade_badge(verdict))
    return line


def moves(verdict: Verdict, position: Position, *, graded: bool = False) -> list[Node]:
    """The move played, its reason, and any better move."""
    lines = [played_line(verdict, position, graded=graded)]
    if verdict.reason:
        lines.append(el("p.coach-reason", verdict.reason))
    if _has_better(verdict):
        text = _("Better: {move}") if _is_charged(verdict) else _("More points: {move}")
        lines.append(_move("best", "✓", text.format(move=describe(verdict.best, position))))
    return lines


def step(moment: Moment, position: Position, seat: int) -> list[Node]:
    """The card of one step of a review."""
    title = el("b", _("Round {round}").format(round=position.round))
    luck = _luck_badge(moment, is_solo=position.table.is_solo)
    if (verdict := moment.verdict) is None:
        return [el("div.row", title, luck), el("p", _ending(moment, position, seat))]
    head = el("div.row", title, luck, grade_badge(verdict), chance_change(verdict, position))
    return [head, *moves(verdict, position)]


def place(moment: Moment, position: Position) -> str:
    """Where a step lies on the graph, for a screen reader."""
    if moment.chances:
        chance = percent(moment.after / 100, exact=position.over)
        return _("Round {round}, chance {chance}").format(round=position.round, chance=chance)
    text = _("Round {round}, expected final score {score}")
    return text.format(round=position.round, score=round(moment.after))


def _ending(moment: Moment, position: Position, seat: int) -> str:
    if position.over:
        score = position.sheets[seat].score().total
        return _("The game ended on {score} points.").format(score=score)
    if moment.chances:
        text = _("The game stands here, with a chance of {chance}.")
        return text.format(chance=percent(moment.after / 100))
    text = _("The game stands here, with {score} points to expect.")
    return text.format(score=round(moment.after))


def _luck_badge(moment: Moment, *, is_solo: bool) -> Node:
    """At a table, luck also holds what the others did in between."""
    luck = moment.luck
    if abs(luck) < _LEAST_LUCK_SHOWN:
        return None
    text = _("Luck {points}")
    if is_solo and moment.luck_symbol:
        text = _("Good throw {points}") if luck > 0 else _("Bad throw {points}")
    figure = _in_per_cent(signed(luck, 0)) if moment.chances else signed(luck)
    return el("span.badge", text.format(points=figure))


def split(review: SeatReview, *, is_over: bool) -> list[Node]:
    start, luck, lost, total = review.in_whole_points()
    last = _("Score") if is_over and review.end is not None else _("Expected")
    return _split(
        (str(start), signed(luck, 0), signed(-lost, 0), f"= {total}"), _("Points lost"), last
    )


def chance_split(review: SeatReview, first: Moment, last: Moment) -> list[Node]:
    """The same sum as that of the score, in percentage points."""
    start, end = round(first.after), round(last.after)
    lost = round(100 * sum(verdict.chance_lost or 0 for verdict in review.verdicts))
    figures = str(start), signed(end - start + lost, 0), signed(-lost, 0), f"= {end}"
    return _split([*map(_in_per_cent, figures)], _("Given away"), _("Chance"))


def _split(figures: Sequence[str], lost: str, total: str) -> list[Node]:
    labels = {"start": _("At the start"), "luck": _("Luck"), "lost": lost, "total": total}
    return [
        el("div", el("dt", labels[key]), el("dd", figure), data_part=key)
        for key, figure in zip(labels, figures, strict=True)
    ]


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
    """Another move has a higher chance or, with the same one, more points."""
    is_best = verdict.grade in (Grade.GREAT, Grade.BEST)
    return not is_best and (_is_charged(verdict) or round(verdict.lost, 1) > 0)


def _is_charged(verdict: Verdict) -> bool:
    lost = verdict.lost if verdict.by_points else 100 * (verdict.chance_lost or 0)
    return round(lost, 1) > 0


def _chances(verdict: Verdict, position: Position) -> tuple[str, str]:
    """After the best move, and after the move played."""
    chance = verdict.chances[position.mover]
    best = chance_after(position, verdict.best, chance + (verdict.chance_lost or 0))
    return best, chance_after(position, verdict.played, chance)


def _in_per_cent(number: str) -> str:
    return _("{share}%").format(share=number)


def _lesser_sign(verdict: Verdict) -> str:
    return "✕" if verdict.grade.is_error else "≈"


def _move(kind: str, sign: str, text: str) -> Node:
    return el("p.coach-move", el("span.sign-of-move", sign, aria_hidden=True), text, data_kind=kind)


def _legend(symbol: Symbol, text: str) -> Node:
    item = html("li", legend_symbol(symbol))
    item.append(text)
    return item
