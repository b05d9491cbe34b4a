"""Who plays on this device and how well: progress, names, and the ladder of opponents."""

from collections.abc import Callable

from outfox_engine.language import N_
from outfox_engine.rules import Rules
from outfox_web.page.kit.dom import Node
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def open_progress() -> None:
        from outfox_web.page.screens.progress.screen import ProgressScreen

        await ProgressScreen(app).load()

    async def choose_opponent(rules: Rules, on_level: Callable[[str], object]) -> Node:
        from outfox_web.page.parts.foxes import opponent_chooser

        return await opponent_chooser(app, rules, on_level)

    async def rename() -> None:
        from outfox_web.page.parts.renaming import rename_players

        def apply(names: tuple[str, ...]) -> None:
            app.correct(app.game.record._replace(players=names))

        await rename_players(app, app.game.saved, apply)

    def has_own_names() -> bool:
        """The names at a live table are agreed between its devices."""
        return not app.game.is_live

    app.addresses["progress"] = open_progress
    app.actions.opponent_chooser = choose_opponent
    app.menu.append(Entry("rename", N_("Rename players"), rename, "pencil", 60, has_own_names))
