"""Buttons that show a die's faces, for entering real dice. real-dice.css styles them."""

from outfox_engine import AnyDie
from outfox_engine.words import colour_name
from outfox_web.page.kit.dom import Node, die, el, icon
from outfox_web.page.model.words import colour_key

FACES = range(1, 7)


def face_row(which: AnyDie) -> Node:
    """All six faces of a die, as buttons with the command `value`."""
    tag = el("span.keypad-colour", icon(colour_key(which)), data_colour=colour_key(which))
    faces = (face_button(which, value, "value") for value in FACES)
    return el("div.keypad-row", tag, *faces, role="group", aria_label=colour_name(which))


def face_button(which: AnyDie, value: int, command: str) -> Node:
    """It has no listener. Its `data-command`, `data-die` and `data-face` say what was touched."""
    return el(
        "button.face",
        die(which, value),
        type="button",
        data_command=command,
        data_die=int(which),
        data_face=value,
    )
