"""The sections of the progress screen. Results come oldest first."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from js import Date, document

from outfox_engine import Area
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_name
from outfox_web.page import dom
from outfox_web.page.dom import Node, el
from outfox_web.page.features.progress import history
from outfox_web.page.features.progress.history import DiceCount, Result
from outfox_web.page.review.cards import signed
from outfox_web.page.review.plot import Plot, picture
from outfox_web.page.words import colour_key, tenths

Opener = Callable[[Result], object]

_MOST_DOTS = 100
_UNUSUAL = 0.01


def section(key: str, title: str, *content: Node) -> Node:
    return el("section.card.stack", el("h3", title), *content, id=f"progress-{key}")


def charts(results: Sequence[Result]) -> list[Node]:
    scores = _chart(results, lambda result: result.total, 40, lambda score: f"{score:.0f}")
    losses = _chart(results, lambda result: result.loss_rate, 1, tenths)
    if len(results) > _MOST_DOTS:
        note = _("The line follows the average of your unmarked games.")
    else:
        note = _("Each dot is a game, hollow if marked. The line averages ten unmarked games.")
    return [
        section("scores", _("Score"), *scores, el("p.muted.small", note)),
        section("losses", _("Points lost per decision"), *losses) if losses else None,
    ]


def _chart(
    results: Sequence[Result],
    measure: Callable[[Result], float | None],
    least_span: float,
    shown: Callable[[float], str],
) -> list[Node]:
    points = [(x, value) for x, each in enumerate(results) if (value := measure(each)) is not None]
    if not points:
        return []
    unmarked = [point for point in points if not results[point[0]].marks]
    has_dots = len(results) <= _MOST_DOTS
    line = history.trend(unmarked if unmarked or has_dots else points, _MOST_DOTS)
    dots = points if has_dots else []
    plot = Plot(len(results) - 1, [value for _x, value in (*dots, *line)], least_span)
    parts = [plot.rule(level, shown(level)) for level in plot.levels(5)]
    parts += [
        plot.mark(dot, "dot", 3.5, "marked" if results[dot[0]].marks else "game") for dot in dots
    ]
    counted = [value for _x, value in unmarked or points]
    text = _("Average {average}, latest {latest}")
    text = text.format(average=shown(fmean(counted)), latest=shown(counted[-1]))
    chart = el("div.chart")
    chart.innerHTML = picture([*parts, plot.curve(line, "trend")])
    return [el("p", text), chart]


def bests(results: Sequence[Result], open_result: Opener) -> Node:
    def points(index: int, result: Result) -> int | None:
        return result.review.areas[index] if result.review else None

    def accuracy(result: Result) -> float | None:
        return None if result.loss_rate is None else -result.loss_rate

    def tile(key: str, label: Node, value: str, result: Result) -> Node:
        node = el("button.best", el("b", value), label, type="button", data_best=key)
        dom.on(node, "click", lambda _event: open_result(result))
        return node

    tiles = []
    if top := history.best(results, lambda result: result.total):
        tiles.append(tile("score", el("span", _("Highest score")), str(top.total), top))
    if top := history.best(results, accuracy):
        label = el("span", _("Least lost per decision"))
        tiles.append(tile("accuracy", label, tenths(top.loss_rate or 0), top))
    names = [*((colour_key(area), colour_name(area)) for area in Area), ("fox", _("Foxes"))]
    for index, (key, name) in enumerate(names):
        if top := history.best(results, partial(points, index)):
            tag = el("span.tag", dom.icon(key), data_colour=None if key == "fox" else key)
            tiles.append(tile(key, el("span", tag, name), str(points(index, top)), top))
    note = _("Games with hints or an undo past a throw are marked, and set no bests.")
    content = el("div.bests", *tiles) if tiles else None
    return section("bests", _("Personal bests"), content, el("p.muted.small", note))


def weak_spots(results: Sequence[Result], practise: Callable[[], object]) -> Node:
    if not (kinds := history.costly_kinds(results)):
        return None
    rows = (_bar(kind.label, lost, kinds[0][1], tenths(lost)) for kind, lost in kinds)
    return section(
        "kinds",
        _("What costs you most"),
        el("p.muted.small", _("Points lost per game, by kind of decision")),
        el("div.bars", *rows),
        dom.button(_("Practise your mistakes"), practise, "", "target", id="progress-practise"),
    )


def dice(everyone: Sequence[Result], chosen: Sequence[Result]) -> Node:
    """The faces are counted over all games: whoever played, the dice are the same."""
    content = []
    for title, real in ((_("Dice thrown by Outfox"), False), (_("Your real dice"), True)):
        if count := history.count_dice(everyone, real=real):
            content += [el("h4", title), *_faces(count)]
    if lucks := [result.review.luck for result in chosen if result.review]:
        text = _("Your luck averages {points} points a game. In the long run it tends to zero.")
        content.append(el("p", text.format(points=signed(fmean(lucks)))))
    return section("dice", _("Are the dice fair?"), *content) if content else None


def _faces(count: DiceCount) -> list[Node]:
    total, most = sum(count.faces), max(count.faces)
    rows = (
        _bar(str(face), times, most, _("{share}%").format(share=tenths(100 * times / total)))
        for face, times in enumerate(count.faces, 1)
    )
    size = ngettext(
        "{dice} dice in {count} game; an even share is 16.7%.",
        "{dice} dice in {count} games; an even share is 16.7%.",
        count.games,
    ).format(dice=total, count=count.games)
    if count.fair_share < _UNUSUAL:
        finding = _("Fair dice come out this uneven less than once in 100 times.")
    else:
        finding = _(
            "Nothing unusual: fair dice come out at least this uneven {count} in 100 times."
        )
    finding = finding.format(count=round(100 * count.fair_share))
    return [el("div.bars", *rows), el("p.muted.small", f"{size} {finding}")]


def _bar(label: str, value: float, most: float, text: str) -> Node:
    width = f"{100 * value / most:.1f}%" if most > 0 and value > 0 else "0"
    bar = dom.svg("svg", dom.svg("rect", width=width, height="100%", rx=4), aria_hidden=True)
    return el("div", el("span", label), bar, el("b", text))


def game_row(result: Result, open_result: Opener) -> Node:
    day = Date.new(float(result.summary.updated) * 1000).toLocaleDateString(
        document.documentElement.lang, dateStyle="medium"
    )
    detail = _("Not reviewed yet")
    if review := result.review:
        detail = _("Luck {luck}, points lost {lost}")
        detail = detail.format(luck=signed(review.luck, 0), lost=round(review.lost))
    badges = [el("span.badge.warn", _(mark)) for mark in result.marks]
    item = el(
        "button.item",
        el(
            "span.item-main",
            el("strong", day),
            el("span.muted.small", detail),
            el("span.row", *badges) if badges else None,
        ),
        el("b.item-side", str(result.total)),
        type="button",
    )
    dom.on(item, "click", lambda _event: open_result(result))
    return el("li", item)
