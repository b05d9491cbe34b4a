"""One game on several devices: opening and joining a table, and keeping up with it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from js import window

from outfox_engine.language import N_
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.extensions import Entry, Form
from outfox_web.page.screens.live import unanswered

if TYPE_CHECKING:
    from outfox_engine.rules import Rules
    from outfox_web.page.kit.dom import Node
    from outfox_web.page.parts.app import App
    from outfox_web.page.screens.live.lobby import Lobby
    from outfox_web.storage import SavedGame

_LINK_START = "#table"
_HAS_TABLES = "has_tables"
"""In the settings, so that the start of the page pays nothing for a player who never had one."""


def install(app: App) -> None:
    @cache
    def lobby() -> Lobby:
        from outfox_web.page.screens.live.lobby import Lobby

        return Lobby(app)

    def connect(change: Change) -> None:
        if change.cause is Occasion.OPENED and change.game.is_live:
            if not app.settings.get(_HAS_TABLES, False):
                app.settings.set(_HAS_TABLES, True)
            spawn(lobby().connect(change.game))

    def ready() -> None:
        if not window.location.hash and (invitation := unanswered.link()):
            spawn(lobby().follow_link(invitation))
        if app.settings.get(_HAS_TABLES, False):
            spawn(lobby().tables.resume())

    async def take_link(text: str) -> bool:
        return _LINK_START in text and await lobby().follow_link(text)

    def form(rules: Rules) -> Form:
        return Form(lobby().form.element(), lambda: lobby().form.submit(rules))

    def has_table() -> bool:
        return app.game.is_live and lobby().table is not None

    def table_card(saved: SavedGame) -> Node | None:
        return lobby().share_card(saved.meta.live.topic) if saved.meta.live else None

    app.watchers.append(connect)
    app.actions.table_form = form
    app.actions.table_card = table_card
    app.actions.take_table_link = take_link
    app.on_ready.append(ready)
    app.menu.append(
        Entry("table", N_("This table"), lambda: lobby().show(), "share", 10, has_table)
    )
    app.result_buttons.append(
        Entry("rematch", N_("Rematch"), lambda: lobby().rematch(), "reroll", 10, has_table)
    )
