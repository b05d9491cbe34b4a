"""At any decision: touch a fox, a bonus or the points of a column, and see the way to earn it."""

from functools import cache
from typing import NamedTuple

from outfox_engine import Position, Sheet
from outfox_engine.language import _
from outfox_solver.planner.goals import goals_of
from outfox_solver.planner.lines import Line, replay, sheet_after
from outfox_web.jobs.planning import PLAN_GOAL, GoalRequest, GoalResult
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board import keys, labels
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.query import Query
from outfox_web.page.parts.app import App
from outfox_web.page.parts.hints.hint import Hint
from outfox_web.page.screens.proofs import cards, wording


class PrintedGoal(NamedTuple):
    name: str
    """A key of `goals_of` the game."""
    title: str


def open_goals(sheet: Sheet) -> dict[str, PrintedGoal]:
    """What is still to be earned, by the key of its place on the sheet."""
    rules, goals = sheet.rules, goals_of(sheet.rules)
    printed = {
        keys.prize_key(prize): PrintedGoal(prize.name, labels.prize(prize, earned=False))
        for prize in rules.prizes + tuple(rules.track_prizes.values())
    }
    for area in rules.areas:
        for column, points in enumerate(area.kind.column_points):
            name = f"{area.key}-column-{column + 1}"
            title = labels.column(area, column, points, earned=False)
            printed[keys.column_key(area, column)] = PrintedGoal(name, title)
    return {key: goal for key, goal in printed.items() if goals[goal.name].open_ways(sheet)}


class Pursuit:
    """Keeps a goal showing for as long as the player follows its line."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._ahead: dict[Position, PrintedGoal] = {}
        app.watchers.append(self._changed)

    def begin(self, goal: PrintedGoal, position: Position, line: Line) -> None:
        self._ahead = dict.fromkeys(replay(position, line)[1:-1], goal)

    def end(self) -> None:
        self._ahead = {}

    def goal_in(self, position: Position) -> PrintedGoal | None:
        return self._ahead.get(position)

    def _changed(self, change: Change) -> None:
        if change.cause is Occasion.OPENED:
            self.end()
        elif change.game.position in self._ahead:
            self._app.hints.show()


_pursuit = cache(Pursuit)
"""A pursuit outlasts each showing of the hint, so the app has just one."""


class GoalSection:
    def __init__(self, app: App, hint: Hint, display: cards.LineDisplay) -> None:
        self._app = app
        self._hint = hint
        self._display = display
        self._pursuit = _pursuit(app)
        self._query = Query(app.solver)
        self._card = el("section.line-card", id="goal", hidden=True)
        ask = button(_("Goal"), self._choose, "small", "target", id="ask-goal")
        ask.hidden = not open_goals(hint.position.sheet)
        hint.add_tool(ask)
        hint.add(self._card)
        hint.on_close(self._query.cancel)
        if goal := self._pursuit.goal_in(hint.position):
            self._ask(goal)
        else:
            self._pursuit.end()

    def _choose(self) -> None:
        choices = open_goals(self._hint.position.sheet)
        prompt = _("Touch a fox or a bonus.")
        if any(area.kind.column_points for area in self._hint.position.rules.areas):
            prompt = _("Touch a fox, a bonus or the points under a column.")
        self._hint.pick_target(prompt, choices, lambda key: self._ask(choices[key]))

    def _ask(self, goal: PrintedGoal) -> None:
        self._pursuit.end()
        if self._display.shown:
            self._display.show(None)
        self._show(goal.title, None, el("p.muted", _("OR-Tools is planning…")))
        self._query.ask(
            PLAN_GOAL,
            GoalRequest(self._hint.game.record, goal.name, self._hint.advice.aim),
            lambda result: self._planned(goal, result),
            lambda message: self._show(goal.title, None, el("p.muted", message)),
        )

    def _planned(self, goal: PrintedGoal, result: GoalResult) -> None:
        hint, position, proven = self._hint, self._hint.position, result.proven
        if result.way is None:
            finding = wording.no_way(position, proven)
            # Beside the goal's name, "Proven" would read as a success.
            title, text = (finding, goal.title) if proven else (goal.title, finding)
            self._show(title, proven, el("p", text))
        else:
            line, best = result.way.line, hint.best
            finding = wording.goal_price(position, line, result.way.worth, best)
            anyway = goals_of(position.rules)[goal.name].is_earned(
                position.sheet, sheet_after(position, best.line)
            )
            if anyway and best.line[: len(line)] != line:
                finding += " " + _("The first hint leads to it too, by another way.")
            app = self._app
            play = button(
                _("Play step A"),
                lambda: app.play(line[0]),
                "small",
                id="goal-step",
            )
            buttons = el("div.row", play, self._display.button("goal", line))
            self._show(goal.title, proven, el("p", finding), cards.steps(position, line), buttons)
            self._display.show("goal", line)
            self._pursuit.begin(goal, position, line)
        overlays.announce(f"{goal.title}. {finding}")

    def _show(self, title: str, proven: bool | None, *parts: Node) -> None:
        card = self._card
        card.hidden = False
        dom.fill(card, cards.heading(title, proven), *parts)
        dom.set_attribute(card, "data-proven", None if proven is None else str(proven).lower())
        cards.scroll_to(card)
