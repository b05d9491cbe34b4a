"""Learning the game: a guided game, the rules and a strategy course, under one menu entry."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from outfox_engine.language import N_
from outfox_web.meta import GUIDED_MODE
from outfox_web.page.model.game import Game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry

if TYPE_CHECKING:
    from outfox_web.page.kit.dom import Node


def install(app: App) -> None:
    from outfox_web.page.screens.learning.guide import Guide

    guide = Guide(app)

    def show_choices() -> None:
        from outfox_web.page.screens.learning import choices

        choices.show(app, guide)

    def suggest_lesson(losses: Iterable[tuple[str, float]]) -> Node:
        from outfox_web.page.screens.learning.course import Course

        return Course(app).suggestion(losses)

    def next_steps(game: Game) -> Node:
        if game.mode != GUIDED_MODE:
            return None
        from outfox_web.page.screens.learning import choices

        return choices.after_the_guided_game(app)

    app.menu.append(Entry("learn", N_("Learn"), show_choices, "help", order=90))
    app.actions.suggest_lesson = suggest_lesson
    app.panel_sections.append(guide.strip)
    app.result_sections.append(next_steps)
