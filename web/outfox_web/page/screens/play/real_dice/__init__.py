"""Playing with the cardboard game's dice: the player enters each throw."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from outfox_engine.language import N_, _
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game
from outfox_web.page.model.real_dice.passive import awaits_anothers_dice
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry

if TYPE_CHECKING:
    from outfox_web.page.screens.play.real_dice.desk import Desk


@cache
def desk_of(app: App) -> Desk:
    from outfox_web.page.screens.play.real_dice.desk import Desk

    return Desk(app)


def install(app: App) -> None:
    def list_entries() -> None:
        desk_of(app).corrections.show()

    def take_nothing() -> None:
        desk_of(app).take_nothing()

    def has_entries() -> bool:
        game = app.game
        can_correct = game.has_real_dice and not game.is_live
        return can_correct and bool(game.record.events or game.meta.earlier_lines)

    def strip(game: Game) -> Node | None:
        buttons = []
        if game.has_real_dice and awaits_anothers_dice(game.position):
            label = _("Take nothing")
            buttons += [button(label, take_nothing, "small", id="take-nothing", data_commits=True)]
        if has_entries():
            label = _("Correct dice")
            buttons += [button(label, list_entries, "small quiet", "dice", id="correct-dice")]
        return el("div.correct-dice", *buttons) if buttons else None

    app.board.on_blank = lambda die: desk_of(app).ask_face(die)
    app.panel_sections.append(strip)
    app.menu.append(Entry("correct", N_("Correct dice"), list_entries, "dice", 15, has_entries))
