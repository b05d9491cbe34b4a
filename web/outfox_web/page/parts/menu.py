"""A dialog that lists what can be done."""

from collections.abc import Iterable
from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.parts.extensions import Entry, offered


def show_menu(title: str, key: str, entries: Iterable[Entry], *more: Node) -> None:
    """The id of each entry starts with `key`."""

    def choose(entry: Entry) -> object:
        overlays.close(key)
        return entry.action()

    def item(entry: Entry) -> Node:
        content = dom.icon(entry.icon or "next"), el("span.item-main", _(entry.label))
        action = partial(choose, entry)
        return el("li", dom.pressable("button.item", action, *content, id=f"{key}-{entry.key}"))

    overlays.dialog(title, el("ul.list.menu", *map(item, offered(entries))), *more, key=key)
