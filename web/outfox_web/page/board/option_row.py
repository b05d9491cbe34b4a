"""The element that shows a scene's options."""

from collections.abc import Mapping

from outfox_web.page.board.parts import KeyedParts
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node
from outfox_web.page.model.board.keys import Attributes


class OptionRow:
    def __init__(self, element: Node) -> None:
        self._element = element
        self._markup = ""
        self._parts = KeyedParts(element)

    def show(self, markup: str, attributes: Mapping[str, Attributes]) -> None:
        """The buttons are made anew only if they differ, so that one of them keeps the focus."""
        if markup != self._markup:
            self._markup = self._element.innerHTML = markup
            self._parts = KeyedParts(self._element)
        self._parts.draw(attributes)

    def reveal(self) -> None:
        if self._markup:
            dom.reveal(self._element)
