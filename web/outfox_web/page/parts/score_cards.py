"""The grade or the winner, and where the points came from."""

from collections.abc import Iterable, Sequence

from outfox_engine import Table
from outfox_engine.language import _, ngettext
from outfox_engine.score import AnyScore, leaders
from outfox_engine.words import colour_name, solo_grade
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el


def verdict(table: Table, names: Sequence[str], scores: Sequence[AnyScore]) -> Node:
    headline = _winners(names, scores) if len(scores) > 1 else _grade(table, scores[0].total)
    return el("div.verdict", dom.icon("fox"), el("div", *headline))


def _grade(table: Table, total: int) -> list[Node]:
    lines = [el("p.big-number", str(total))]
    if not table.is_solo:
        return lines
    rules = table.rules
    lines.append(el("h3", solo_grade(total, rules)))
    if least := next((least for least, _name in rules.grades if least > total), None):
        text = ngettext(
            "{count} point short of “{grade}”", "{count} points short of “{grade}”", least - total
        )
        short = text.format(count=least - total, grade=solo_grade(least, rules))
        lines.append(el("p.muted.small", short))
    return lines


def _winners(names: Sequence[str], scores: Sequence[AnyScore]) -> list[Node]:
    winners = leaders(scores)
    total = scores[winners[0]].total
    if len(winners) > 1:
        text = _("A shared win with {points} points")
    elif sum(score.total == total for score in scores) > 1:
        text = _("Wins the tie at {points} points with the best single area")
    else:
        text = _("Wins with {points} points")
    headings = (el("h3.winner", dom.name(names[seat])) for seat in winners)
    return [*headings, el("p", text.format(points=total))]


def breakdown(table: Table, names: Sequence[str], scores: Sequence[AnyScore]) -> Node:
    def row(symbol: Node, label: str, cells: Iterable[Node]) -> Node:
        return el("tr", el("th", symbol, label, scope="row"), *(el("td", cell) for cell in cells))

    def fox_points(score: AnyScore) -> Node:
        sum_ = el("small.muted", f"{score.foxes} × {score.fox_worth} = ")
        return el("span", sum_, str(score.fox_points))

    areas = table.rules.areas
    heads = (el("th", dom.cut_name(name, names), scope="col") for name in names)
    return el(
        "table.table.breakdown",
        el("thead", el("tr", el("td"), *heads)) if len(scores) > 1 else None,
        el(
            "tbody",
            *(row(dom.tag(a), colour_name(a), (str(s.areas[a]) for s in scores)) for a in areas),
            row(el("span.tag", dom.icon("fox")), _("Foxes"), map(fox_points, scores)),
        ),
        el("tfoot", row(None, _("Total"), (str(score.total) for score in scores))),
    )
