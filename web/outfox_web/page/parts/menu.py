"""The menu of the game on the board, and the places that belong to no single screen.

Each is imported when it is first opened.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from outfox_engine.language import N_, _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry, offered


def install(app: App) -> None:
    app.addresses |= {
        "play": partial(_open_play, app),
        "watch": partial(_watch_the_adviser, app),
        "table": partial(_open_at_the_table, app),
        "rules": partial(open_help, app),
        "settings": partial(_open_settings, app),
    }
    new_game = Entry("new-game", N_("New game"), partial(open_new_game, app), "plus", order=1)
    app.menu += [
        Entry("home", N_("Home"), partial(app.go, "home"), "home", order=0),
        new_game,
        Entry("rules", N_("How to play"), partial(open_help, app), "help", order=90),
        Entry("settings", N_("Settings"), partial(_open_settings, app), "settings", order=95),
    ]
    app.result_buttons.append(replace(new_game, order=20))
    opener = dom.by_id("open-menu")
    opener.disabled = False
    dom.on(opener, "click", lambda _event: open_menu(app))


def open_menu(app: App) -> None:
    overlays.dialog(_("Menu"), menu_list(app.menu, "menu", overlays.close_all), key="menu")


def menu_list(entries: Iterable[Entry], name: str, close: Callable[[], object]) -> Node:
    """The entries that are on offer. Each one's id starts with `name`."""
    return el("ul.list.menu", *(_item(entry, name, close) for entry in offered(entries)))


def _item(entry: Entry, name: str, close: Callable[[], object]) -> Node:
    def choose(_event: Node) -> object:
        close()
        return entry.action()

    item = el(
        "button.item",
        dom.icon(entry.icon or "next"),
        el("span.item-main", _(entry.label)),
        type="button",
        id=f"{name}-{entry.key}",
    )
    dom.on(item, "click", choose)
    return el("li", item)


def open_new_game(app: App) -> object:
    """After a game with real dice, the next one is likely to have them too."""
    return app.go("table/real" if app.game.has_real_dice and not app.game.is_live else "play")


async def _open_play(app: App, way: str = "") -> None:
    from outfox_web.page.parts.dialogs import new_game

    await new_game.show(app, way)


def _watch_the_adviser(app: App) -> None:
    from outfox_web.page.parts.dialogs import new_game

    new_game.watch_the_adviser(app)


async def _open_at_the_table(app: App, way: str = "pad") -> None:
    from outfox_web.page.parts.dialogs.ways import WaysScreen, as_list

    ways = sorted(app.table_ways, key=lambda each: each.order)
    await WaysScreen(app, "at-the-table", ways, way).show(_("At the table"), as_list)


def open_result(app: App) -> None:
    from outfox_web.page.parts.dialogs import result

    result.show(app)


def open_help(app: App) -> None:
    from outfox_web.page.parts.dialogs import how_to_play

    how_to_play.show(app.game.record.rules if overlays.is_on_board() else app.chosen_rules)


def _open_settings(app: App) -> None:
    from outfox_web.page.parts.dialogs import preferences

    preferences.show(app)
