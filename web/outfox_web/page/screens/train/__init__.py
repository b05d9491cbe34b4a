"""Train: daily practice, a guided game, a strategy course, puzzles and open dice."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_web.meta import GUIDED_MODE
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game
from outfox_web.page.model.train.standing import Standing
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry
from outfox_web.page.screens.train.guide import Guide

if TYPE_CHECKING:
    from outfox_web.page.model import home
    from outfox_web.page.model.coach.deck import Card


def install(app: App) -> None:
    guide = Guide(app)

    async def show_place() -> None:
        from outfox_web.page.screens.train.place import Place

        await Place(app, guide).show()

    def start_five() -> None:
        from outfox_web.page.screens.train.five import Five

        Five(app, app.chosen_rules).begin()

    async def waiting() -> Iterable[home.Card]:
        return (await Standing.load(app, app.chosen_rules)).home_cards()

    def open_deck(person: str, rules: Rules) -> None:
        from outfox_web.page.screens.train.practice import practise_mistakes

        practise_mistakes(app, person, rules)

    def practise_habit(rules: Rules, key: str, cards: Sequence[Card]) -> None:
        from outfox_web.page.screens.train import practice

        practice.practise_habit(app, rules, key, cards)

    async def open_lesson(rules: Rules, habit: str = "") -> None:
        from outfox_web.page.screens.train.course import open_course

        await open_course(app, rules, habit)

    async def open_dice() -> None:
        from outfox_web.page.screens.train.open_dice import resume_practice

        await resume_practice(app)

    def best_last_round() -> None:
        from outfox_web.page.screens.train.open_dice import look_back

        look_back(app)

    def is_seeded_solo() -> bool:
        from outfox_solver.planner.throws import seeded_last_round

        return seeded_last_round(app.game.record) is not None

    def next_steps(game: Game) -> Node:
        if game.mode != GUIDED_MODE:
            return None
        text = _("Now you know the game. A guided game counts in no personal best.")
        course = partial(open_lesson, game.record.rules)
        onward = button(_("Strategy course"), course, "small", id="result-course")
        return el("div.spread.small.guided-result", el("p", text), onward)

    app.addresses["train"] = show_place
    app.addresses["five"] = start_five
    app.addresses["guide"] = lambda: guide.start(app.chosen_rules)
    app.addresses["open-dice"] = open_dice
    app.waiting.append(waiting)
    app.actions.open_deck = open_deck
    app.actions.practise_habit = practise_habit
    app.actions.open_lesson = open_lesson
    app.panel_sections.append(guide.strip)
    app.result_sections.append(next_steps)
    app.result_buttons.append(
        Entry("open-dice", N_("Best last round"), best_last_round, "target", 40, is_seeded_solo)
    )
