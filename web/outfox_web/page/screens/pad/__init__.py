"""The score pad for the cardboard game, and hints for its sheets."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from outfox_engine.language import N_, _
from outfox_web.page.model.pad import OPEN_PAD
from outfox_web.page.model.pad.hint_game import origin_of
from outfox_web.page.parts.extensions import Form, Way

if TYPE_CHECKING:
    from outfox_engine.rules import Rules
    from outfox_web.page.kit.dom import Node
    from outfox_web.page.parts.app import App
    from outfox_web.page.screens.pad.keeper import Keeper


def install(app: App) -> None:
    # Imported here, so that the modules beside this one can be used without a browser.
    from js import window

    from outfox_web.page.kit import overlays
    from outfox_web.page.kit.dom import button, el
    from outfox_web.storage.browser import WebStorage

    tab = WebStorage("sessionStorage", "outfox-")

    @cache
    def keeper() -> Keeper:
        from outfox_web.page.screens.pad.keeper import Keeper

        return Keeper(app, tab)

    @cache
    def way_back() -> Node:
        label = _("Back to the pad")
        back = button(label, lambda: keeper().go_back(), "small quiet", "back", id="back-to-pad")
        return el("div.back-to-pad", back)

    def resume() -> object:
        """A reload comes back to the pad. A new visit or a link does not."""
        pad_id = tab.pop(OPEN_PAD, "")
        is_reload = window.history.state and not window.location.hash
        return keeper().open_stored(pad_id) if pad_id and is_reload else None

    async def form(rules: Rules, *, copying: bool) -> Form:
        from outfox_web.page.screens.pad.new_pad import pad_form

        return pad_form(app, rules, copying=copying)

    def lead_back(_change: object) -> None:
        game = app.game
        overlays.lead_back((lambda: keeper().go_back()) if game.is_only_a_hint else None)

    app.watchers.append(lead_back)
    app.actions.open_pad = lambda saved: keeper().open(saved)
    app.addresses["pad"] = lambda: app.go("table/pad")
    app.table_ways += [
        Way(
            "pad",
            N_("Keep score for us"),
            partial(form, copying=False),
            N_("Outfox replaces the paper sheets."),
            N_("Open the score pad"),
            order=10,
        ),
        Way(
            "paper",
            N_("Get a hint for my paper sheet"),
            partial(form, copying=True),
            N_("Copy it, and see the best move."),
            N_("Copy from paper"),
            order=30,
        ),
    ]
    app.panel_sections.append(lambda game: way_back() if origin_of(game.meta) else None)
    app.on_ready.append(resume)
