"""The score pad for the cardboard game, and hints for its sheets."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from js import window

from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.game import Game
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.parts.app import App

if TYPE_CHECKING:
    from outfox_web.page.screens.pad.keeper import Keeper


def install(app: App) -> None:
    @cache
    def keeper() -> Keeper:
        from outfox_web.page.screens.pad.keeper import Keeper

        return Keeper(app)

    def go_back() -> object:
        return keeper().go_back()

    def lead_back(_change: object) -> None:
        overlays.lead_back(go_back if app.game.is_only_a_hint else None)

    def way_back(game: Game) -> Node:
        if game.meta.pad is None:
            return None
        back = button(_("Back to the pad"), go_back, "small quiet", "back", id="back-to-pad")
        return el("div.back-to-pad", back)

    def resume() -> object:
        """A reload comes back to the pad. A new visit or a link does not."""
        pad_id = overlays.tab_storage.pop(OPEN_PAD, "")
        is_reload = window.history.state and not window.location.hash
        return keeper().open_stored(pad_id) if pad_id and is_reload else None

    app.actions.open_pad = lambda saved: keeper().open(saved)
    app.watchers.append(lead_back)
    app.panel_sections.append(way_back)
    app.on_ready.append(resume)
