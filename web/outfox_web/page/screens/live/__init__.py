"""One game on several devices: opening and joining a table, and keeping up with it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from js import window

from outfox_engine.language import N_
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.extensions import Entry
from outfox_web.storage.browser import WebStorage

if TYPE_CHECKING:
    from outfox_web.page.parts.app import App
    from outfox_web.page.screens.live.lobby import Lobby

_LINK_START = "#table"
_HAS_TABLES = "has_tables"
"""In the settings, so that the start of the page pays nothing for a player who never had one."""


def install(app: App) -> None:
    unanswered = WebStorage("sessionStorage", "outfox-invitation:")

    @cache
    def lobby() -> Lobby:
        from outfox_web.page.screens.live.lobby import Lobby

        return Lobby(app, unanswered)

    def connect(change: Change) -> None:
        if change.cause is Occasion.OPENED and change.game.is_live:
            if not app.settings.get(_HAS_TABLES, False):
                app.settings.set(_HAS_TABLES, True)
            spawn(lobby().connect(change.game))

    def ready() -> None:
        if not window.location.hash and (invitation := unanswered.get("link")):
            spawn(lobby().follow_link(invitation))
        if app.settings.get(_HAS_TABLES, False):
            spawn(lobby().tables.resume())

    async def take_link(text: str) -> bool:
        return _LINK_START in text and await lobby().follow_link(text)

    def has_table() -> bool:
        return app.game.is_live and lobby().table is not None

    def has_seat() -> bool:
        return has_table() and any(map(app.game.is_person, app.game.seats))

    app.watchers.append(connect)
    app.actions.table_form = lambda rules: lobby().form.show(rules)  # noqa: PLW0108 - it is lazy
    app.actions.table_card = lambda saved: saved.meta.live and lobby().share_card(saved)
    app.actions.take_table_link = take_link
    app.on_ready.append(ready)
    app.menu += [
        Entry("table", N_("This table"), lambda: lobby().show(), "share", 10, has_table),
        Entry("rename", N_("Rename players"), lambda: lobby().rename(), "pencil", 60, has_seat),
    ]
    app.result_buttons.append(
        Entry("rematch", N_("Rematch"), lambda: lobby().rematch(), "reroll", 10, has_table)
    )
