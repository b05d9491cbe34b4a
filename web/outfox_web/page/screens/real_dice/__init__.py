"""Playing with the cardboard game's dice: the player enters each throw."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game
from outfox_web.page.model.real_dice.passive import awaits_anothers_dice
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry, Form, Way

if TYPE_CHECKING:
    from outfox_web.page.screens.real_dice.desk import Desk


def install(app: App) -> None:
    @cache
    def desk() -> Desk:
        from outfox_web.page.screens.real_dice.desk import Desk

        return Desk(app)

    async def form(rules: Rules) -> Form:
        from outfox_web.page.screens.real_dice.setup import real_dice_form

        return real_dice_form(app, rules, desk().seating)

    def list_entries() -> None:
        desk().corrections.show()

    def take_nothing() -> None:
        desk().take_nothing()

    @cache
    def strip_parts() -> tuple[Node, Node, Node]:
        nothing = button(
            _("Take nothing"), take_nothing, "small", id="take-nothing", data_commits=True
        )
        correct = button(_("Correct dice"), list_entries, "small quiet", "dice", id="correct-dice")
        return el("div.correct-dice", nothing, correct), nothing, correct

    def strip(game: Game) -> Node | None:
        if not game.has_real_dice:
            return None
        row, nothing, correct = strip_parts()
        nothing.hidden, correct.hidden = not awaits_anothers_dice(game.position), not has_entries()
        return None if nothing.hidden and correct.hidden else row

    def has_entries() -> bool:
        game = app.game
        can_correct = game.has_real_dice and not game.is_live
        return can_correct and bool(game.record.events or game.meta.earlier_lines)

    about = N_("Enter each throw, for checks and hints.")
    app.table_ways.append(Way("real", N_("Play with our own dice"), form, about, order=20))
    app.actions.enter_dice = lambda: desk().enter()
    app.board.on_blank = lambda die: desk().ask_face(die)
    app.panel_sections.append(strip)
    app.menu.append(Entry("correct", N_("Correct dice"), list_entries, "dice", 15, has_entries))
