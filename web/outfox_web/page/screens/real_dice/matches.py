"""The question which dice on another player's platter match the one that is taken."""

from collections.abc import Callable, Mapping, Sequence

from outfox_engine import AnyDie
from outfox_engine.language import _
from outfox_web.page.kit.dom import Node, button, el, on, set_attribute
from outfox_web.page.kit.keypad import face_button
from outfox_web.page.kit.overlays import dialog


def ask_matches(
    offered: Mapping[int, Sequence[AnyDie]], use: Callable[[Mapping[AnyDie, int]], object]
) -> None:
    """`offered` has, by number, the dice that may show it. `use` gets the chosen faces."""
    faces: dict[AnyDie, int] = {}
    dice = {int(die): die for row in offered.values() for die in row}
    done = button(_("No other die"), lambda: use(faces), "primary", id="matches-done")
    rows = (
        el("div.keypad-row", *(face_button(die, value) for die in row), role="group")
        for value, row in offered.items()
    )
    grid = el("div.keypad.keypad-matches", *rows)

    def clicked(event: Node) -> None:
        if not (face := event.target.closest(".face")):
            return
        die, value = dice[int(face.dataset.die)], int(face.dataset.face)
        if faces.pop(die, None) != value:
            faces[die] = value
        show()

    def show() -> None:
        for node in grid.querySelectorAll(".face"):
            is_chosen = faces.get(dice[int(node.dataset.die)]) == int(node.dataset.face)
            set_attribute(node, "aria-pressed", is_chosen)
        done.textContent = _("Done") if faces else _("No other die")

    on(grid, "click", clicked)
    about = _("Touch any of these that lies on the platter too. Each gives a further cross.")
    if len(offered) > 1:
        about += " " + _("Another number counts only if your joker gives it.")
    dialog(_("Matching dice"), el("div.keypad", el("p", about), grid, done), key="keypad")
    show()
    done.focus()
