"""The card that opens Progress: the player's strength, how sure it is, and how it has moved."""

from collections.abc import Sequence

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model import ladder
from outfox_web.page.model.coach import strength
from outfox_web.page.model.coach.history import Result
from outfox_web.page.model.coach.plot import MEDIUM, Plot, Symbol, picture
from outfox_web.page.model.coach.strength import FEWEST_GAMES, Strength
from outfox_web.page.model.seating import default_name

_MOST_POINTS = 60
_LEAST_SPAN = 60
_MOST_FOXES = 5
_NOW = Symbol("dot", MEDIUM, "now")


def strength_card(results: Sequence[Result], rules: Rules) -> Node:
    scores = strength.without_luck(results)
    course = strength.over_time(scores, _MOST_POINTS)
    content = _known(course, rules) if course else _unknown(len(scores))
    return el("section.strength", *content, id="progress-strength")


def _known(course: list[tuple[int, Strength]], rules: Rules) -> list[Node]:
    points, margin, games = course[-1][1]
    likely = _("Likely between {low} and {high}")
    likely = likely.format(low=max(0, round(points - margin)), high=round(points + margin))
    method = _(
        "Your solo average with the luck taken out, from your last {count} games without help. "
        "Such a range is right 9 times in 10."
    )
    title = el("div", el("h3", _("Your strength")), el("p", likely))
    return [
        el("div.strength-head", el("b.big-number", str(round(points))), title),
        _chart(course, rules) if len(course) > 1 else None,
        el("p.muted.small", method.format(count=games)),
    ]


def _unknown(games: int) -> list[Node]:
    missing = FEWEST_GAMES - games
    text = ngettext(
        "Finish {count} more game without hints to see it.",
        "Finish {count} more games without hints to see it.",
        missing,
    )
    title = el("div", el("h3", _("Your strength")), el("p", text.format(count=missing)))
    about = _("It is what you would average with the luck taken out. Score pads do not count.")
    return [el("div.strength-head", dom.icon("fox"), title), el("p.muted.small", about)]


def _chart(course: list[tuple[int, Strength]], rules: Rules) -> Node:
    """The range is a band, and the foxes' averages are the grid lines."""
    first = course[0][0]
    line = [(index - first, each.points) for index, each in course]
    highs = [(index - first, each.points + each.margin) for index, each in course]
    lows = [(index - first, each.points - each.margin) for index, each in reversed(course)]
    # The first ranges are very wide, and may run out of the picture.
    values = [value for _index, value in (*line, highs[-1], lows[0])]
    plot = Plot(line[-1][0], values, _LEAST_SPAN)
    foxes = [each for each in ladder.averages(rules).items() if 0 <= plot.y(each[1]) <= 100]
    rules_of_foxes = [
        plot.rule(average, f"{default_name(1, level)} {average}")
        for level, average in foxes[:: 1 if len(foxes) <= _MOST_FOXES else 2]
    ]
    band = plot.curve([*highs, *lows], "band")
    moved = _("Your strength went from {first} to {last}.")
    moved = moved.format(first=round(line[0][1]), last=round(line[-1][1]))
    parts = [band, *rules_of_foxes, plot.curve(line, "trend"), plot.symbol(line[-1], _NOW)]
    return dom.html("div.chart", picture(parts), role="img", aria_label=moved)
