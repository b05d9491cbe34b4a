"""The menu and the shell's own entries in it. Each screen is imported when it is first opened."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from outfox_engine.language import N_, _
from outfox_web import __version__
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry, offered


def install(app: App) -> None:
    app.addresses["settings"] = lambda: open_settings(app)
    new_game = Entry("new-game", N_("New game"), lambda: open_new_game(app), "plus", order=0)
    settings = Entry("settings", N_("Settings"), lambda: open_settings(app), "settings", order=95)
    app.menu += [new_game, settings]
    app.result_buttons.append(replace(new_game, order=20))
    opener = dom.by_id("open-menu")
    opener.disabled = False
    dom.on(opener, "click", lambda _event: open_menu(app))


def open_menu(app: App) -> None:
    notes = [el("p.muted", text) for note in app.menu_notes if (text := note())]
    version = el("p.muted", f"Outfox {__version__}", id="menu-version")
    licences = el("a", _("Licences"), href="NOTICES.txt", target="_blank", id="menu-licences")
    overlays.dialog(
        _("Menu"),
        menu_list(app.menu, "menu", overlays.close_all),
        el("div.spread.small", el("div", *notes, version), licences),
        key="menu",
    )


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


def open_new_game(app: App) -> None:
    from outfox_web.page.parts.dialogs.new_game import NewGame

    NewGame(app)


def open_result(app: App) -> None:
    from outfox_web.page.parts.dialogs import result

    result.show(app)


def open_help(app: App) -> None:
    from outfox_web.page.parts.dialogs import how_to_play

    how_to_play.show(app.game.record.rules)


def open_settings(app: App) -> None:
    from outfox_web.page.parts.dialogs import preferences

    preferences.show(app)
