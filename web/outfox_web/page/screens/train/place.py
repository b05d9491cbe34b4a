"""The Train screen: today's practice first, and under it the ways to learn the chosen game."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_solver.planner.games import OPEN_DICE_GAMES
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.tasks import spawn
from outfox_web.page.model.train.standing import Standing
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_chooser import game_chooser
from outfox_web.page.screens.train.course import open_course
from outfox_web.page.screens.train.five import Five
from outfox_web.page.screens.train.guide import Guide
from outfox_web.page.screens.train.items import item
from outfox_web.page.screens.train.puzzles import show_puzzles


class Place:
    def __init__(self, app: App, guide: Guide) -> None:
        self._app = app
        self._guide = guide
        self._body = el("div.stack")

    async def show(self) -> None:
        chooser = game_chooser(self._app, lambda _rules: self._draw())
        overlays.screen(_("Train"), chooser, self._body, key="train")
        await self._draw()

    async def _draw(self) -> None:
        rules = self._app.chosen_rules
        standing = await Standing.load(self._app, rules)
        if rules is not self._app.chosen_rules or not self._body.isConnected:
            return  # Another touch has come meanwhile.
        had_focus = self._body.matches(":focus-within")
        release(self._body)
        dom.fill(
            self._body,
            self._five(standing, rules),
            el("h3", _("Learn to play")),
            el("ul.list", *self._ways_to_learn(rules)),
            el("h3", _("Get better")),
            el("ul.list", *self._ways_to_improve(rules)),
        )
        if had_focus:
            dom.focus(dom.by_id("train-five"))

    def _five(self, standing: Standing, rules: Rules) -> Node:
        def start() -> None:
            five = Five(self._app, rules)
            five.run.on_close = lambda: spawn(self._draw())
            five.begin()

        is_done = standing.log.is_done(date.today())
        label, kind = (_("Five more"), "") if is_done else (_("Start"), "primary")
        text = el("div", el("h3", _("Today's five")), el("p.muted.small", standing.summary()))
        return el(
            "section.card.spread.five-card", text, button(label, start, kind, id="train-five")
        )

    def _ways_to_learn(self, rules: Rules) -> Iterator[Node]:
        start = partial(self._guide.start, rules)
        title = _("Go on with the guide") if self._guide.can_go_on(rules) else _("Guided game")
        yield item("train-guide", "play", title, _("Learn the rules as you play."), start)
        if rules is not FIRST_GAME:
            title, detail = _("Only what is new"), _("A guided game, if you know the first game.")
            yield item("train-new", "fast", title, detail, partial(start, only_new=True))
        detail = _("All the rules, with pictures.")
        yield item("train-rules", "help", _("How to play"), detail, partial(self._app.go, "rules"))

    def _ways_to_improve(self, rules: Rules) -> Iterator[Node]:
        app, detail = self._app, _("The way to {total} points, with drills.")
        detail = detail.format(total=edition_of(rules).strong_total)
        course, puzzles = partial(open_course, app, rules), partial(show_puzzles, app, rules)
        yield item("train-course", "chart", _("Strategy course"), detail, course)
        yield item("train-puzzles", "puzzle", _("Puzzles"), _("Find the best finish."), puzzles)
        if rules in OPEN_DICE_GAMES:
            title, detail = _("Open dice"), _("A whole last round, with every throw shown ahead.")
            yield item("train-open-dice", "dice", title, detail, partial(app.go, "open-dice"))
        title, detail = _("Watch the adviser"), _("See a whole game at full strength.")
        yield item("train-watch", "computer", title, detail, partial(app.go, "watch"))
