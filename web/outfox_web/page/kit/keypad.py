"""The keypad for what dice show: one touch a die, or one digit. real-dice.css styles it."""

from collections.abc import Callable, Sequence

from outfox_engine import AnyDie
from outfox_engine.areas.kind import FACES
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.words import colour_key, die_name


class Keypad:
    """Mount `element`, and pass it the keys that are pressed in its dialog."""

    def __init__(
        self, faces: FaceEntry, on_change: Callable[[], object], on_enter: Callable[[], object]
    ) -> None:
        self._faces, self._on_change, self._on_enter = faces, on_change, on_enter
        self._dice = {str(int(die)): die for die in faces.dice}
        self.rows = {die: _row(die) for die in faces.dice}
        self.element = el("div.keypad", *self.rows.values(), data_repeats=True)
        dom.on(self.element, "click", self._touched)
        self.draw()

    def draw(self) -> None:
        for die in self.rows:
            self._draw_row(die)

    def key_pressed(self, event: Node) -> None:
        if not is_plain_key(event):
            return
        if event.key in map(str, FACES):
            self._enter(self._faces.next_die, int(event.key))
        elif event.key == "Backspace":
            self._faces.step_back()
            overlays.announce(colour_name(self._faces.next_die))
        elif event.key == "Enter" and not event.target.matches("button"):
            self._on_enter()
        else:
            return
        event.preventDefault()
        event.stopPropagation()

    def _touched(self, event: Node) -> None:
        if face := event.target.closest(".face"):
            self._enter(self._dice[face.dataset.die], int(face.dataset.face))

    def _enter(self, die: AnyDie, face: int) -> None:
        self._faces.enter(die, face)
        self._draw_row(die)
        overlays.announce(die_name(die, face))
        self._on_change()

    def _draw_row(self, die: AnyDie) -> None:
        chosen = self._faces.get(die)
        for face, node in zip(FACES, self.rows[die].querySelectorAll(".face"), strict=True):
            dom.update(node, aria_pressed=face == chosen, data_faded=chosen not in {None, face})


def ask_faces(
    title: Node,
    faces: FaceEntry,
    use: Callable[[FaceEntry], str | None],
    key: str = "keypad",
    prompt: Sequence[Node] = (),
    footer: Node = None,
) -> None:
    """A dialog with the keypad. It closes unless `use` returns an objection.

    Missing faces are used with the last touch. Those that are only changed wait for a button.
    """

    def finish() -> None:
        if faces.missing:
            return
        if objection := use(faces):
            problem.textContent = objection
            faces.clear()
            keypad.draw()
        else:
            dialog.close()

    waits = not faces.missing
    buttons = [button(_("Use these dice"), finish, "primary", id="use-dice")] if waits else []
    keypad = Keypad(faces, lambda: None if waits else finish(), finish)
    problem = el("p.error", role="alert")
    body = el("div.keypad", *prompt, keypad.element, problem, footer)
    dialog = overlays.dialog(title, body, key=key, buttons=buttons)
    dom.on(dialog.element, "keydown", keypad.key_pressed)


def face_button(die: AnyDie, face: int) -> Node:
    """It has no listener. Its `data-die` and `data-face` say what was touched."""
    return el("button.face", dom.die(die, face), type="button", data_die=int(die), data_face=face)


def is_plain_key(event: Node) -> bool:
    """Whether a key was pressed once, and not as a shortcut."""
    return not (event.ctrlKey or event.altKey or event.metaKey or event.repeat)


def _row(die: AnyDie) -> Node:
    tag = el("span.keypad-colour", dom.icon(colour_key(die)), data_colour=colour_key(die))
    faces = (face_button(die, face) for face in FACES)
    return el("div.keypad-row", tag, *faces, role="group", aria_label=colour_name(die))
