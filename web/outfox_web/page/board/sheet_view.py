"""A sheet on the page, with or without a board around it."""

from outfox_engine.rules import Rules
from outfox_web.page.board import motion
from outfox_web.page.board.explainer import Explainer
from outfox_web.page.board.parts import KeyedParts
from outfox_web.page.kit.dom import Node
from outfox_web.page.model.board import markup
from outfox_web.page.model.board.sheet_scene import SheetScene


class SheetView:
    """Draws scenes into an element made by `markup.sheet`. `parts.listen` reports its touches."""

    def __init__(self, element: Node, *, explains_boxes: bool = False) -> None:
        """A touch on anything printed explains it. That includes boxes only if `explains_boxes`."""
        self.element = element
        self.parts = KeyedParts(element)
        self._explainer = Explainer(element, self.parts, explains_boxes=explains_boxes)
        element.inert = False

    def reprint(self, rules: Rules) -> None:
        """Turn into an empty sheet of this game, with dice fields."""
        self.parts.draw({"sheet": {}})
        self.element.innerHTML = markup.sheet_contents(rules)
        self.parts = KeyedParts(self.element)
        self._explainer.move_to(self.parts)

    def show(self, scene: SheetScene, *, play_chain: bool = False) -> None:
        self._explainer.follow(scene)
        self.parts.draw(scene.parts())
        if play_chain:
            motion.play_chain(self.parts, scene.chain)
