"""The elements of a piece of the board, by their `data-key`."""

from collections.abc import Callable, Mapping

from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node
from outfox_web.page.model.board.keys import Attributes

CHOICES = ("[data-target]", "[data-option]", "[data-lit]", "[data-joker]", "[data-usable]")
"""What the arrow keys move between, one kind at a time."""
_ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class KeyedParts(dict[str, Node]):
    """Changes only the attributes that differ, as each call into the DOM is slow."""

    def __init__(self, root: Node) -> None:
        super().__init__((node.dataset.key, node) for node in root.querySelectorAll("[data-key]"))
        if key := root.getAttribute("data-key"):
            self[key] = root
        self._drawn: Mapping[str, Attributes] = {}

    def draw(self, parts: Mapping[str, Attributes]) -> None:
        for key, attributes in parts.items():
            if attributes != (drawn := self._drawn.get(key, {})):
                _update(self[key], drawn, attributes)
        self._drawn = parts

    def wipe(self) -> None:
        """Take off all that was drawn."""
        self.draw({key: {} for key in self._drawn})


def listen(root: Node, on_touch: Callable[[str], object]) -> None:
    """Report the key of each button or target that is chosen, and let arrows move among them."""

    def clicked(event: Node) -> None:
        if part := event.target.closest("[data-target], button[data-key]"):
            on_touch(part.dataset.key)

    def key_pressed(event: Node) -> None:
        node = event.target
        if event.key in {"Enter", " "} and node.matches("[data-target]:not(button)"):
            event.preventDefault()
            node.click()
        elif event.key in _ARROWS and (kind := next(filter(node.matches, CHOICES), None)):
            event.preventDefault()
            event.stopPropagation()
            peers = list(root.querySelectorAll(kind))
            peers[(peers.index(node) + _ARROWS[event.key]) % len(peers)].focus()

    dom.on(root, "click", clicked)
    dom.on(root, "keydown", key_pressed)


def _update(node: Node, old: Attributes, new: Attributes) -> None:
    for name in old.keys() - new.keys():
        node.removeAttribute(name)
    for name, value in new.items():
        if name in old and value == old[name]:
            continue
        if name == "text":
            node.textContent = value
        else:
            dom.set_attribute(node, name, value)
