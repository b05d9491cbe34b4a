"""The score pad for the cardboard game, and hints for its sheets."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from outfox_engine.language import N_, _
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.model.pad.hint_game import origin_of
from outfox_web.page.parts.extensions import Entry

if TYPE_CHECKING:
    from outfox_web.page.kit.dom import Node
    from outfox_web.page.parts.app import App
    from outfox_web.page.screens.pad.keeper import Keeper


def install(app: App) -> None:
    # Imported here, so that the modules beside this one can be used without a browser.
    from js import window

    from outfox_web.page.kit import overlays
    from outfox_web.page.kit.dom import button, el

    @cache
    def keeper() -> Keeper:
        from outfox_web.page.screens.pad.keeper import Keeper

        return Keeper(app)

    @cache
    def way_back() -> Node:
        label = _("Back to the pad")
        back = button(label, lambda: keeper().go_back(), "small quiet", "back", id="back-to-pad")
        return el("div.back-to-pad", back)

    def resume() -> object:
        """A phone that drops the tab in mid-game comes back to the pad, unless a link came."""
        pad_id = app.settings.get(OPEN_PAD, "")
        if pad_id and window.location.hash:
            app.settings.set(OPEN_PAD, "")
        elif pad_id:
            return keeper().open_stored(pad_id)
        return None

    def lead_back(_change: object) -> None:
        game = app.game
        overlays.lead_back((lambda: keeper().go_back()) if game.is_only_a_hint else None)

    app.watchers.append(lead_back)
    app.actions.open_pad = lambda saved: keeper().open(saved)
    app.menu.append(Entry("pad", N_("Score pad"), lambda: keeper().offer(), "pencil", order=12))
    app.panel_sections.append(lambda game: way_back() if origin_of(game.meta) else None)
    app.on_ready.append(resume)
