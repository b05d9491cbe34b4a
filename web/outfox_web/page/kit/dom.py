"""Small helpers for building the page. A string is always text, never markup."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from js import Object, document, window
from pyodide.ffi import to_js

from outfox_engine.colours import AnyDie
from outfox_web.names import ISOLATES
from outfox_web.page.kit.listeners import listen
from outfox_web.page.model.tasks import finish
from outfox_web.page.model.words import colour_key, die_name

Node: TypeAlias = Any

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def el(selector: str, /, *children: Node, **attributes: object) -> Node:
    """Make an element from `tag.class.class`. Underscores in attribute names become hyphens."""
    tag, *classes = selector.split(".")
    node = document.createElement(tag)
    if classes:
        node.className = " ".join(classes)
    return _furnish(node, children, attributes)


def svg(selector: str, /, *children: Node, **attributes: object) -> Node:
    """Make an SVG element, as `el` makes an HTML one."""
    tag, *classes = selector.split(".")
    node = document.createElementNS(_SVG_NAMESPACE, tag)
    if classes:
        node.setAttribute("class", " ".join(classes))
    return _furnish(node, children, attributes)


def _furnish(node: Node, children: tuple[Node, ...], attributes: dict[str, object]) -> Node:
    for key, value in attributes.items():
        set_attribute(node, key.rstrip("_").replace("_", "-"), value)
    if children:
        fill(node, *children)
    return node


def set_attribute(node: Node, key: str, value: object) -> None:
    """Set an attribute. None removes it, and so does False, except where ARIA spells it out."""
    if isinstance(value, bool) and key.startswith("aria-"):
        node.setAttribute(key, str(value).lower())
    elif value is None or value is False:
        node.removeAttribute(key)
    else:
        node.setAttribute(key, "" if value is True else str(value))


def fill(node: Node, *children: Node) -> None:
    """Replace a node's children, skipping None."""
    node.replaceChildren(*(child for child in children if child is not None))


def by_id(identifier: str) -> Node:
    return document.getElementById(identifier)


def icon(symbol: str) -> Node:
    return svg("svg.icon", svg("use", href=f"#i-{symbol}"), aria_hidden=True)


_icon = icon


def name(text: str) -> Node:
    """A player's own words, kept from reordering the text around them."""
    return el("bdi", text.strip(ISOLATES))


def die(which: AnyDie, value: int) -> Node:
    """A picture of a die."""
    colour = colour_key(which)
    return el(
        "span.die",
        el("span.symbol", icon(colour)),
        role="img",
        aria_label=die_name(which, value),
        data_colour=colour,
        data_value=value,
    )


def button(
    text: Node,
    action: Callable[[], object],
    kind: str = "",
    icon: str | None = None,
    **attributes: object,
) -> Node:
    """A button that calls `action`, which may be async. `kind` holds classes such as `primary`."""
    node = el(
        ".".join(["button", "button", *kind.split()]),
        _icon(icon) if icon else None,
        el("span", text) if text else None,
        type="button",
        **attributes,
    )
    on(node, "click", lambda _event: action())
    return node


def on(node: Node, event: str, handler: Callable[[Any], object], capture: bool = False) -> None:
    """Listen to an event until the screen that holds the node closes. The handler may be async."""
    listen(node, event, lambda fired: finish(handler(fired)), capture)


def later(seconds: float, action: Callable[[], object]) -> asyncio.Handle:
    return asyncio.get_event_loop().call_later(seconds, lambda: finish(action()))


def reveal(node: Node) -> None:
    """Scroll as little as it takes to bring the node into view."""
    node.scrollIntoView(to_js({"block": "nearest"}, dict_converter=Object.fromEntries))


def focus(node: Node) -> None:
    """Move the focus without scrolling."""
    node.focus(to_js({"preventScroll": True}, dict_converter=Object.fromEntries))


def wants_motion() -> bool:
    return not window.matchMedia("(prefers-reduced-motion: reduce)").matches


def choices(
    legend: str,
    group: str,
    options: Iterable[tuple[str, Node]],
    chosen: str,
    on_choice: Callable[[str], object],
) -> Node:
    """A row of radio buttons, from pairs of value and label."""
    labels = (
        el(
            "label",
            el("input", type="radio", name=group, value=value, checked=value == chosen),
            el("span", label),
        )
        for value, label in options
    )
    row = el("div.choices", *labels)
    on(row, "change", lambda event: on_choice(event.target.value))
    return el("fieldset", el("legend", legend), row)
