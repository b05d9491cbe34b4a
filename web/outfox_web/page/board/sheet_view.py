"""A sheet on the page, with or without a board around it."""

from outfox_web.page.board import motion
from outfox_web.page.board.parts import KeyedParts
from outfox_web.page.board.sheet_scene import SheetScene
from outfox_web.page.dom import Node


class SheetView:
    """Draws scenes into an element made by `markup.sheet`. `parts.listen` reports its touches."""

    def __init__(self, element: Node) -> None:
        self.element = element
        self.parts = KeyedParts(element)
        element.inert = False

    def show(self, scene: SheetScene, *, play_chain: bool = False) -> None:
        self.parts.draw(scene.parts())
        if play_chain:
            motion.play_chain(self.parts, scene.chain)
