"""A row in a list of things to learn."""

from collections.abc import Callable

from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el


def item(key: str, icon: str, title: str, detail: str, action: Callable[[], object]) -> Node:
    text = el("span.item-main", el("strong", title), el("span.muted.small", detail))
    row = el("button.item", dom.icon(icon), text, type="button", id=key)
    dom.on(row, "click", lambda _event: action())
    return el("li", row)
