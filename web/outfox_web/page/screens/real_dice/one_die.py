"""The small keypad that asks what one die shows, and any die that is added to it."""

from collections.abc import Callable, Mapping, Sequence

from outfox_engine import AnyDie
from outfox_engine.language import _
from outfox_web.page.kit.dom import Node, el, on, set_attribute
from outfox_web.page.kit.faces import FACES, face_row
from outfox_web.page.kit.overlays import dialog


def ask_faces(dice: Sequence[AnyDie], use: Callable[[Mapping[AnyDie, int]], str | None]) -> None:
    """`use` gets the faces once all are chosen. It closes the dialog, or returns an objection."""
    faces: dict[AnyDie, int] = {}
    problem = el("p.error", role="alert")
    rows = el("div.keypad", *map(face_row, dice), data_repeats=True)
    root = el("div.keypad", rows, problem, tabindex=-1)

    def choose(die: AnyDie, value: int) -> None:
        faces[die] = value
        for node in rows.querySelectorAll(f'.face[data-die="{int(die)}"]'):
            is_chosen = int(node.dataset.face) == value
            set_attribute(node, "aria-pressed", is_chosen)
            set_attribute(node, "data-faded", not is_chosen)
        if len(faces) == len(dice):
            problem.textContent = use(faces) or ""

    def clicked(event: Node) -> None:
        if face := event.target.closest(".face"):
            die = next(die for die in dice if die == int(face.dataset.die))
            choose(die, int(face.dataset.face))

    def key_pressed(event: Node) -> None:
        if event.key in map(str, FACES) and not (event.ctrlKey or event.altKey or event.metaKey):
            if len(faces) == len(dice):
                faces.clear()
            choose(next(die for die in dice if die not in faces), int(event.key))

    on(root, "click", clicked)
    on(root, "keydown", key_pressed)
    title = _("What does it show?") if len(dice) == 1 else _("What do these show?")
    dialog(title, root, key="keypad")
    root.focus()
