"""A player's habits across games: their card in Progress, and the reminder before a game."""

from collections.abc import Sequence
from functools import partial

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach.history import Result
from outfox_web.page.model.coach.trends import RECENT, Trend, costliest_habit, trends
from outfox_web.page.parts.app import App

_FIRST_SHOWN = 3
_BAR_HEIGHT, _LEAST_BAR = 20, 1.5


def habits_section(app: App, results: Sequence[Result]) -> Node:
    """The results are one player's in one game of the family, oldest first."""
    if not results:
        return None
    rules = results[0].summary.rules
    found = trends(((each.summary, each.seat) for each in reversed(results)), rules)
    if not found:
        return None
    most = max(cost for trend in found for cost in trend.costs)
    rows = {trend.habit.key: _row(app, rules, trend, most) for trend in found}
    showing = [rows[trend.habit.key] for trend in found if not trend.is_cured]
    cured = [rows[trend.habit.key] for trend in found if trend.is_cured]
    rest = showing[_FIRST_SHOWN:]
    return el(
        "section.card.stack",
        el("h3", _("Your habits")),
        *showing[:_FIRST_SHOWN],
        *cured,
        el("details.more-habits", el("summary", _("Smaller habits")), *rest) if rest else None,
        id="progress-habits",
    )


async def reminders(app: App, rules: Rules) -> list[Node]:
    """The line above the button that starts a game. It names no position, so it is no hint."""
    if trend := costliest_habit(await app.store.summaries(), rules, app.settings.people):
        text = _("Remember: {advice}").format(advice=trend.habit.advice)
        return [el("p.reminder", dom.icon("fox"), text, id="reminder")]
    return []


def _row(app: App, rules: Rules, trend: Trend, most: float) -> Node:
    habit = trend.habit
    if trend.is_cured:
        text = _("It has not shown in your last {count} games.").format(count=RECENT)
        standing, actions = el("span.badge.good", _("Cured")), None
    else:
        cost = max(round(trend.cost), 1)
        each_game = ngettext("−{count} point a game", "−{count} points a game", cost)
        text, standing = habit.advice, el("b.habit-cost", each_game.format(count=cost))
        practise = partial(app.actions.practise_habit, rules, habit.key, trend.cards)
        learn = partial(app.actions.open_lesson, rules, habit.key)
        actions = el(
            "div.row",
            button(_("Practise"), practise, "small", "target", data_action="practise"),
            button(_("Lesson"), learn, "small quiet", data_action="lesson"),
        )
    foot = el("div.habit-foot", _bars(trend, most), actions)
    advice = el("span.habit-advice", text)
    return el("div.habit", el("b", habit.title), standing, advice, foot, data_habit=habit.key)


def _bars(trend: Trend, most: float) -> Node:
    """One for each game, oldest first."""
    heights = [max(_BAR_HEIGHT * cost / most, _LEAST_BAR) for cost in trend.costs]
    bars = (
        dom.svg("rect", x=8 * game, y=_BAR_HEIGHT - height, width=6, height=height)
        for game, height in enumerate(heights)
    )
    figures = ", ".join(str(round(cost)) for cost in trend.costs)
    label = _("Points lost in each game, oldest first: {figures}").format(figures=figures)
    size = {"width": 8 * len(heights), "height": _BAR_HEIGHT}
    return dom.svg("svg.habit-bars", *bars, role="img", aria_label=label, **size)
