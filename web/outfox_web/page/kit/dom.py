"""Small helpers for building the page. A string is always text, never markup."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from js import Object, document, window
from pyodide.ffi import to_js

from outfox_engine.colours import AnyArea, AnyDie
from outfox_web.names import ISOLATES
from outfox_web.page.kit.listeners import listen, release
from outfox_web.page.model.tasks import finish
from outfox_web.page.model.words import colour_key, die_name, split_name

Node: TypeAlias = Any
_Value = TypeVar("_Value")

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def el(selector: str, /, *children: Node, **attributes: object) -> Node:
    """Make an element from `tag.class.class`. Underscores in attribute names become hyphens."""
    tag, *classes = selector.split(".")
    node = document.createElement(tag)
    if classes:
        node.className = " ".join(classes)
    return _furnish(node, children, attributes)


def html(selector: str, markup: str, /, **attributes: object) -> Node:
    """An element around markup of our own, which must hold nothing that a player has typed."""
    node = el(selector, **attributes)
    node.innerHTML = markup
    return node


def svg(selector: str, /, *children: Node, **attributes: object) -> Node:
    """Make an SVG element, as `el` makes an HTML one."""
    tag, *classes = selector.split(".")
    node = document.createElementNS(_SVG_NAMESPACE, tag)
    if classes:
        node.setAttribute("class", " ".join(classes))
    return _furnish(node, children, attributes)


def _furnish(node: Node, children: tuple[Node, ...], attributes: dict[str, object]) -> Node:
    update(node, **attributes)
    if children:
        fill(node, *children)
    return node


def update(node: Node, /, **attributes: object) -> None:
    """Set attributes that are named as for `el`."""
    for key, value in attributes.items():
        set_attribute(node, key.rstrip("_").replace("_", "-"), value)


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


def refill(node: Node, *children: Node) -> None:
    """As `fill`, and free the listeners of the node and of what it held."""
    release(node)
    fill(node, *children)


def by_id(identifier: str) -> Node:
    return document.getElementById(identifier)


def icon(symbol: str) -> Node:
    return svg("svg.icon", svg("use", href=f"#i-{symbol}"), aria_hidden=True)


_icon = icon


def name(text: str) -> Node:
    """A player's own words, kept from reordering the text around them."""
    return el("bdi", text.strip(ISOLATES))


def cut_name(text: str, names: Iterable[str]) -> Node:
    """One of these names on one line. Alexander and Alexandra are cut to Alex…er and Alex…ra."""
    shared, rest = split_name(text.strip(ISOLATES), (each.strip(ISOLATES) for each in names))
    return el("bdi.cut-name", el("span.shared", shared) if shared else None, el("span", rest))


def captioned(title: Node, detail: Node, *more: Node) -> Node:
    """The words of an `.item` in a list."""
    return el("span.item-main", el("strong", title), el("span.muted.small", detail), *more)


def tag(colour: AnyArea | AnyDie) -> Node:
    return el("span.tag", icon(colour_key(colour)), data_colour=colour_key(colour))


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


def pressable(
    selector: str, action: Callable[[], object], /, *children: Node, **attributes: object
) -> Node:
    """A `button` element of any look that calls `action`, which may be async."""
    node = el(selector, *children, type="button", **attributes)
    on(node, "click", lambda _event: action())
    return node


def button(
    text: Node,
    action: Callable[[], object],
    kind: str = "",
    icon: str | None = None,
    **attributes: object,
) -> Node:
    """An ordinary button. `kind` holds classes such as `primary`."""
    content = _icon(icon) if icon else None, el("span", text) if text else None
    return pressable(".".join(["button", "button", *kind.split()]), action, *content, **attributes)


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
    options: Mapping[_Value, Node] | Iterable[tuple[_Value, Node]],
    chosen: _Value,
    on_choice: Callable[[_Value], object],
    kind: str = "",
    *,
    hides_legend: bool = False,
) -> Node:
    """A row of radio buttons, from values and their labels. `kind` is a class for the whole."""
    labels = dict(options)
    values = {str(value): value for value in labels}

    def choice(value: _Value) -> Node:
        radio = el("input", type="radio", name=group, value=str(value), checked=value == chosen)
        return el("label", radio, el("span", labels[value]))

    row = el("div.choices", *map(choice, labels))
    on(row, "change", lambda event: on_choice(values[event.target.value]))
    title = el("legend.visually-hidden" if hides_legend else "legend", legend)
    return el("fieldset", title, row, class_=kind or None)


def select(
    label: str,
    identifier: str,
    options: Mapping[_Value, str],
    chosen: _Value,
    on_choice: Callable[[_Value], object],
) -> Node:
    values = list(options)
    items = (el("option", options[each], value=each, selected=each == chosen) for each in values)
    node = el("select", *items, id=identifier, aria_label=label)
    on(node, "change", lambda _event: on_choice(values[node.selectedIndex]))
    return node
