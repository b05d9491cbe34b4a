"""Playing with the cardboard game's dice: the player enters each throw."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from outfox_engine import Record
from outfox_engine.language import N_, _
from outfox_web.meta import Meta
from outfox_web.page.extensions import DiceSource, Entry, Mode, Setup

if TYPE_CHECKING:
    from outfox_web.page.app import App
    from outfox_web.page.dom import Node
    from outfox_web.page.features.real_dice.desk import Desk

MODE = "real"


def install(app: App) -> None:
    # Imported here, so that the modules beside this one can be used without a browser.
    from outfox_web.page.dom import button, el

    @cache
    def desk() -> Desk:
        from outfox_web.page.features.real_dice.desk import Desk

        return Desk(app)

    def start(setup: Setup) -> None:
        app.start(Record.new(setup.names), Meta(mode=MODE))

    def start_own_sheet(_setup: Setup) -> None:
        app.start(Record.new(table=desk().seating.table), Meta(mode=MODE, own_sheet=True))

    def list_entries() -> None:
        desk().corrections.show()

    def seating() -> Node:
        return desk().seating.element()

    @cache
    def correction_strip() -> Node:
        correct = button(_("Correct dice"), list_entries, "small quiet", "dice", id="correct-dice")
        return el("div.correct-dice", correct)

    def has_entries() -> bool:
        game = app.game
        can_correct = game.mode == MODE and not game.is_live
        return can_correct and bool(game.record.events or game.meta.earlier_lines)

    app.modes += [
        Mode(
            MODE,
            N_("Real dice"),
            N_("Throw your own dice and enter them. Outfox keeps every sheet."),
            start,
            order=20,
        ),
        Mode(
            "own-sheet",
            N_("Real dice, my sheet only"),
            N_("At a table where the others write on paper."),
            start_own_sheet,
            seats=False,
            order=21,
            options=seating,
        ),
    ]
    app.dice_sources[MODE] = DiceSource(N_("Enter the dice"), lambda _game: desk().enter())
    app.panel_sections.append(lambda _game: correction_strip() if has_entries() else None)
    app.menu.append(Entry("correct", N_("Correct dice"), list_entries, "dice", 15, has_entries))
