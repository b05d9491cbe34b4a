"""The note that opens on a sheet when something printed on it is touched."""

from typing import TYPE_CHECKING

from outfox_engine.language import _
from outfox_web.page.board.parts import KeyedParts
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.model.board.sheet_scene import SheetScene

if TYPE_CHECKING:
    from outfox_web.page.model.board.explanations import Explanation

_BLOCKS = ".area, .tracks, .dice-fields, .scores"
_BETWEEN_BOXES = ".area, .cells, .cell, .reward:empty"
"""A touch here was most likely meant for a box."""
_ARROWS = {
    "ArrowRight": (1, False),
    "ArrowLeft": (-1, False),
    "ArrowDown": (1, True),
    "ArrowUp": (-1, True),
}
"""The direction, and whether it leads to another group."""


class Explainer:
    """It only watches: each touch still does what it would do otherwise, and closes the note.

    The keyboard has one button that steps through all parts, so that Tab need not visit each.
    """

    def __init__(self, sheet: Node, parts: KeyedParts, *, explains_boxes: bool) -> None:
        self._sheet = sheet
        self._parts = parts
        self._explains_boxes = explains_boxes
        self._scene: SheetScene | None = None
        self._key: str | None = None
        self._outlined: tuple[str, ...] = ()
        self._note = el("div.explanation", hidden=True)
        self._stepper = el("button.button.small.stepper", _("Explain the sheet"), type="button")
        sheet.append(self._note, self._stepper)
        dom.on(sheet.parentElement, "click", self._clicked, capture=True)
        dom.on(sheet.parentElement, "keydown", self._key_pressed, capture=True)
        dom.on(self._stepper, "blur", lambda _event: self._close())

    def move_to(self, parts: KeyedParts) -> None:
        """The sheet's contents have been replaced with these."""
        self._close()
        self._parts = parts
        self._sheet.append(self._note, self._stepper)

    def follow(self, scene: SheetScene) -> None:
        """A note closes when it may no longer be true, or may cover a box that is to be chosen."""
        before, self._scene = self._scene, scene
        if before and (before.sheet, before.lit) != (scene.sheet, scene.lit):
            self._close()

    def _groups(self) -> list[dict[str, "Explanation"]]:
        from outfox_web.page.model.board.explanations import explanations

        groups = explanations(self._scene) if self._scene else []
        return [{key: group[key] for key in group if key in self._parts} for group in groups]

    def _clicked(self, event: Node) -> None:
        node, shown = event.target, self._key
        if node == self._stepper:
            self._step(*_ARROWS["ArrowRight"])
            return
        self._close()
        if not self._is_printed(node):
            return
        if node.matches(".reward:not(:empty)"):
            node = node.firstElementChild  # A finger easily misses so small a chip.
        known = {key: each for group in self._groups() for key, each in group.items()}
        while node != self._sheet and node.getAttribute("data-key") not in known:
            node = node.parentElement
        if (key := node.getAttribute("data-key")) in known and key != shown:
            self._open(key, known[key])

    def _is_printed(self, node: Node) -> bool:
        """Whether the node is on the sheet, and a touch on it is not meant as a choice."""
        scene = self._scene
        if scene is None or not self._sheet.contains(node) or node.closest("[data-target], .die"):
            return False
        if node.closest(".box") or node.matches(_BETWEEN_BOXES):
            return self._explains_boxes and not (scene.lit or scene.targets)
        return True

    def _key_pressed(self, event: Node) -> None:
        if event.key == "Escape" and self._key:
            self._close()
        elif event.target == self._stepper and event.key in _ARROWS:
            self._step(*_ARROWS[event.key])
        else:
            return
        event.preventDefault()
        event.stopPropagation()

    def _step(self, direction: int, jumps: bool) -> None:
        groups = self._groups()
        stops = groups if jumps else [{key: group[key]} for group in groups for key in group]
        now = [index for index, stop in enumerate(stops) if self._key in stop]
        stop = stops[(now[0] + direction) % len(stops) if now else 0]
        self._open(key := next(iter(stop)), stop[key])
        dom.reveal(self._parts[key])
        dom.reveal(self._note)

    def _open(self, key: str, explanation: "Explanation") -> None:
        self._close()
        self._key, self._outlined = key, explanation.outlined
        self._mark(is_open=True)
        dom.fill(self._note, el("b", explanation.title), el("p", explanation.text))
        self._place(self._parts[key].closest(_BLOCKS))
        overlays.announce(f"{explanation.title}. {explanation.text}")

    def _place(self, block: Node) -> None:
        """Beside the block that it speaks of, on the side where the sheet has more room."""
        sheet, rect = self._sheet.getBoundingClientRect(), block.getBoundingClientRect()
        is_below = sheet.bottom - rect.bottom > rect.top - sheet.top
        style = self._note.style
        # As a share, the place stays about right when the phone is turned.
        style.top = f"{(rect.bottom - sheet.top) / sheet.height:%}" if is_below else "auto"
        style.bottom = "auto" if is_below else f"{(sheet.bottom - rect.top) / sheet.height:%}"

    def _close(self) -> None:
        self._mark(is_open=False)
        self._key = None

    def _mark(self, *, is_open: bool) -> None:
        if self._key:
            self._note.hidden = not is_open
            dom.set_attribute(self._parts[self._key], "data-explained", is_open)
            for key in self._outlined:
                dom.set_attribute(self._parts[key], "data-outlined", is_open)
