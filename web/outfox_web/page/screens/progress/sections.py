"""The sections of the progress screen. Results come oldest first."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from js import Date, document

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_engine.words import colour_name
from outfox_web.page.kit import dom
from outfox_web.page.kit.bars import bar
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.coach import history
from outfox_web.page.model.coach.history import DiceCount, Result
from outfox_web.page.model.coach.plot import MEDIUM, Plot, Symbol, picture
from outfox_web.page.model.words import tenths
from outfox_web.page.parts.review.cards import signed
from outfox_web.page.screens.progress.names import label_of
from outfox_web.people import People

Opener = Callable[[Result], object]

_LATEST_GAMES = 3
_GRID_LINES = 5
_LEAST_SCORE_SPAN = 40
"""A chart covers at least this many points, so that small differences look small."""
_COUNTED_DOT, _MARKED_DOT = Symbol("dot", MEDIUM, "game"), Symbol("dot", MEDIUM, "marked")


def section(key: str, title: str, *content: Node) -> Node:
    return el("section.card.stack", el("h3", title), *content, id=f"progress-{key}")


def scores(results: Sequence[Result], table_choice: Node) -> Node:
    if not results:
        return None
    points = [(index, result.total) for index, result in enumerate(results)]
    line = history.trend([point for point in points if not results[point[0]].caveats])
    plot = Plot(len(results) - 1, [total for _index, total in points], _LEAST_SCORE_SPAN)
    parts = [plot.rule(level, f"{level:.0f}") for level in plot.levels(_GRID_LINES)]
    parts += [
        plot.symbol(dot, _MARKED_DOT if results[dot[0]].caveats else _COUNTED_DOT) for dot in points
    ]
    chart = dom.html("div.chart", picture([*parts, plot.curve(line, "trend")]))
    note = _("Each dot is a game, hollow if marked. The line averages ten unmarked games.")
    caption = el("p", _caption(results))
    return section("scores", _("Score"), table_choice, caption, chart, el("p.muted.small", note))


def _caption(results: Sequence[Result]) -> str:
    latest = str(results[-1].total)
    if caveats := results[-1].caveats:
        latest += f" ({', '.join(map(_, caveats))})"
    if (average := history.average(results)) is None:
        return _("Latest {latest}. Marked games count in no average.").format(latest=latest)
    return _("Average {average}, latest {latest}").format(average=round(average), latest=latest)


def bests(results: Sequence[Result], rules: Rules, open_result: Opener) -> Node:
    def points(index: int, result: Result) -> int | None:
        return result.review.areas[index] if result.review else None

    def accuracy(result: Result) -> float | None:
        return None if result.loss_rate is None else -result.loss_rate

    def tile(key: str, label: Node, value: str, result: Result) -> Node:
        show = partial(open_result, result)
        return dom.pressable("button.best", show, el("b", value), label, data_best=key)

    tiles = []
    if top := history.best(results, lambda result: result.total):
        title = _("Highest score, entered by hand") if top.summary.is_pad else _("Highest score")
        tiles.append(tile("score", el("span", title), str(top.total), top))
    if top := history.best(results, accuracy):
        label = el("span", _("Least lost per decision"))
        tiles.append(tile("accuracy", label, tenths(top.loss_rate or 0), top))
    names = [*((area.key, colour_name(area)) for area in rules.areas), ("fox", _("Foxes"))]
    for index, (key, name) in enumerate(names):
        if top := history.best(results, partial(points, index)):
            tag = el("span.tag", dom.icon(key), data_colour=None if key == "fox" else key)
            tiles.append(tile(key, el("span", tag, name), str(points(index, top)), top))
    note = _("A game with hints, or on dice that you had seen, is marked. It sets no best.")
    content = el("div.bests", *tiles) if tiles else None
    return section("bests", _("Personal bests"), content, el("p.muted.small", note))


def rivals(results: Sequence[Result], people: People) -> Node:
    """The games at tables of every size count."""
    if not (tallies := history.head_to_head(results, people)):
        return None
    columns = _("Against"), _("Won"), _("Lost"), _("Drawn")
    head = el("thead", el("tr", *(el("th", title, scope="col") for title in columns)))
    rows = (
        el(
            "tr",
            el("th", dom.name(label_of(person, people)), scope="row"),
            *(el("td", str(count)) for count in counts),
        )
        for person, *counts in tallies
    )
    note = _("You win against everyone you finish ahead of, at tables of any size.")
    table = el("table.table", head, el("tbody", *rows))
    return section("rivals", _("Wins and losses"), table, el("p.muted.small", note))


def weak_spots(results: Sequence[Result], practise: Callable[[], object]) -> Node:
    content = [el("p.muted.small", _("This shows once you have finished an unmarked game."))]
    if kinds := history.costly_kinds(results):
        rows = (bar(kind.label, lost, kinds[0][1], tenths(lost)) for kind, lost in kinds)
        note = _("Points lost per unmarked game, by kind of decision")
        content = [el("p.muted.small", note), el("div.bars", *rows)]
    elif history.counted_reviews(results):
        content = []  # No points were lost, but a chance of winning may have been.
    elif not all(result.caveats for result in results):
        return None  # The games are still being reviewed.
    return section(
        "kinds",
        _("What costs you most"),
        *content,
        dom.button(_("Practise your mistakes"), practise, "", "target", id="progress-practise"),
    )


def dice(everyone: Sequence[Result], chosen: Sequence[Result]) -> Node:
    """The faces are counted over all games: whoever played, the dice are the same."""
    content = []
    for title, real in ((_("Dice thrown by Outfox"), False), (_("Your real dice"), True)):
        if count := history.count_dice(everyone, real=real):
            content += [el("h4", title), *_faces(count)]
    if lucks := [review.luck for review in history.counted_reviews(chosen)]:
        text = _("Your luck averages {points} points a game. In the long run it tends to zero.")
        content.append(el("p", text.format(points=signed(fmean(lucks)))))
    if not content:
        return None
    title = el("summary", _("Are the dice fair?"))
    return el("details.card", title, el("div.stack", *content), id="progress-dice")


def _faces(count: DiceCount) -> list[Node]:
    total, most = sum(count.faces), max(count.faces)
    rows = (
        bar(str(face), times, most, _("{share}%").format(share=tenths(100 * times / total)))
        for face, times in enumerate(count.faces, 1)
    )
    size = ngettext(
        "{dice} dice in {count} game; an even share is 16.7%.",
        "{dice} dice in {count} games; an even share is 16.7%.",
        count.games,
    ).format(dice=total, count=count.games)
    return [el("div.bars", *rows), el("p.muted.small", f"{size} {count.finding}")]


def latest(results: Sequence[Result], open_result: Opener) -> Node:
    rows = (_game_row(result, open_result) for result in reversed(results[-_LATEST_GAMES:]))
    return section("latest", _("Latest games"), el("ul.list", *rows, id="progress-games"))


def _game_row(result: Result, open_result: Opener) -> Node:
    day = Date.new(float(result.summary.updated) * 1000).toLocaleDateString(
        document.documentElement.lang, dateStyle="medium"
    )
    detail = _("Entered by hand") if result.summary.is_pad else _("Not reviewed yet")
    if review := result.review:
        detail = _("Luck {luck}, points lost {lost}")
        luck, lost = review.in_whole_points(result.total)
        detail = detail.format(luck=signed(luck, 0), lost=lost)
    badges = [el("span.badge.warn", _(caveat)) for caveat in result.caveats]
    words = dom.captioned(day, detail, el("span.row", *badges) if badges else None)
    total = el("b.item-side", result.total)
    return el("li", dom.pressable("button.item", partial(open_result, result), words, total))
