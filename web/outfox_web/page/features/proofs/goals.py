"""At any decision: touch a fox, a bonus or a yellow column, and see the way to earn it."""

from functools import cache
from typing import NamedTuple

from outfox_engine import Position, Sheet, layout
from outfox_engine.language import _
from outfox_solver.planner.goals import GOALS
from outfox_solver.planner.lines import Line, replay, sheet_after
from outfox_web.jobs.planning import PLAN_GOAL, GoalRequest, GoalResult
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.board import keys, labels
from outfox_web.page.dom import Node, button, el
from outfox_web.page.features.proofs import cards, wording
from outfox_web.page.game import Game
from outfox_web.page.hints import Hint
from outfox_web.page.solver_client import Ticket


class Target(NamedTuple):
    goal: str
    title: str


def targets(sheet: Sheet) -> dict[str, Target]:
    """What is still to be earned, by the key of its place on the sheet."""
    printed = {
        keys.prize_key(prize): Target(prize.name, labels.prize(prize, earned=False))
        for prize in layout.PRIZES
    }
    for column in range(len(layout.YELLOW_COLUMNS)):
        title = labels.yellow_column(column, earned=False)
        printed[f"points-yellow-{column + 1}"] = Target(f"yellow-column-{column + 1}", title)
    return {key: target for key, target in printed.items() if GOALS[target.goal].open_ways(sheet)}


class Pursuit:
    """Keeps a goal showing for as long as the player follows its line."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._ahead: dict[Position, Target] = {}
        app.on_open.append(lambda _game: self.end())
        app.on_change.append(self._changed)

    def begin(self, target: Target, position: Position, line: Line) -> None:
        self._ahead = dict.fromkeys(replay(position, line)[1:-1], target)

    def end(self) -> None:
        self._ahead = {}

    def target_in(self, position: Position) -> Target | None:
        return self._ahead.get(position)

    def _changed(self, game: Game) -> None:
        if game.position in self._ahead:
            self._app.hints.show()


_pursuit = cache(Pursuit)


class GoalSection:
    def __init__(self, app: App, hint: Hint, marker: cards.Marker) -> None:
        self._app = app
        self._hint = hint
        self._marker = marker
        self._pursuit = _pursuit(app)
        self._ticket: Ticket | None = None
        self._card = el("section.line-card", id="goal", hidden=True)
        ask = button(_("Goal"), self._choose, "small", "target", id="ask-goal")
        ask.hidden = not targets(hint.position.sheet)
        hint.add_tool(ask)
        hint.add(self._card)
        hint.on_close(self._cancel)
        hint.on_close(lambda: dom.fill(self._card))
        if target := self._pursuit.target_in(hint.position):
            self._ask(target)
        else:
            self._pursuit.end()

    def _choose(self) -> None:
        open_targets = targets(self._hint.position.sheet)
        self._hint.pick_target(
            _("Touch a fox, a bonus or a yellow column."),
            open_targets,
            lambda key: self._ask(open_targets[key]),
        )

    def _cancel(self) -> None:
        if self._ticket:
            self._ticket.cancel()

    def _ask(self, target: Target) -> None:
        self._cancel()
        self._pursuit.end()
        if self._marker.shown:
            self._marker.show(None)
        self._show(target.title, None, el("p.muted", _("OR-Tools is planning…")))
        self._ticket = self._app.solver.ask(
            PLAN_GOAL,
            GoalRequest(self._hint.game.record, target.goal),
            lambda result: self._planned(target, result),
            lambda message: self._show(target.title, None, el("p.muted", message)),
        )

    def _planned(self, target: Target, result: GoalResult) -> None:
        hint, position, proven = self._hint, self._hint.position, result.proven
        if result.way is None:
            verdict = wording.no_way(position, proven)
            # Beside the goal's name, "Proven" would read as a success.
            title, text = (verdict, target.title) if proven else (target.title, verdict)
            self._show(title, proven, el("p", text))
        else:
            line = result.way.line
            cost = hint.advice.options[0].expected - result.way.expected
            verdict = wording.goal_price(position, line, cost, hint.advice.exact)
            anyway = GOALS[target.goal].is_earned(
                position.sheet, sheet_after(position, hint.advice.line)
            )
            if anyway and hint.advice.line[: len(line)] != line:
                verdict += " " + _("The first hint leads to it too, by another way.")
            app = self._app
            play = button(
                _("Play step 1"),
                lambda: app.play(line[0]),
                "small",
                id="goal-step",
                data_commits=True,
            )
            buttons = el("div.row", play, self._marker.button("goal", line))
            self._show(target.title, proven, el("p", verdict), cards.steps(position, line), buttons)
            self._marker.show("goal", line)
            self._pursuit.begin(target, position, line)
        overlays.announce(f"{target.title}. {verdict}")

    def _show(self, title: str, proven: bool | None, *parts: Node) -> None:
        card = self._card
        card.hidden = False
        dom.fill(card, cards.heading(title, proven), *parts)
        dom.set_attribute(card, "data-proven", None if proven is None else str(proven).lower())
        cards.scroll_to(card)
