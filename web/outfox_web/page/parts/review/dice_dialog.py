"""Lets the player set the faces of a throw on the analysis board."""

from collections.abc import Callable, Mapping

from outfox_engine import AnyDie
from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.faces import face_row


def choose_dice(
    faces: Mapping[AnyDie, int], on_chosen: Callable[[dict[AnyDie, int]], object]
) -> None:
    """It starts from these faces, one for each die of the throw."""
    values = dict(faces)
    dice = {int(die): die for die in values}
    rows = el("div.keypad", *map(face_row, values))

    def draw() -> None:
        for face in rows.querySelectorAll("[data-face]"):
            is_chosen = values[dice[int(face.dataset.die)]] == int(face.dataset.face)
            dom.set_attribute(face, "aria-pressed", is_chosen)
            dom.set_attribute(face, "data-faded", not is_chosen)

    def touched(event: Node) -> None:
        if face := event.target.closest("[data-face]"):
            values[dice[int(face.dataset.die)]] = int(face.dataset.face)
            draw()

    def accept() -> None:
        dialog.close()
        on_chosen(values)

    dom.on(rows, "click", touched)
    draw()
    use = button(_("Use these dice"), accept, "primary", id="use-dice")
    dialog = overlays.dialog(_("Try other dice"), rows, key="other-dice", buttons=[use])
