"""The fields in which the players at a new table are named."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.names import LONGEST_NAME
from outfox_web.page.kit.dom import Node, el, on


def name_input(number: int, name: str) -> Node:
    """The field for the seat with this number, counted from 1."""
    return el(
        "input",
        id=f"name-{number}",
        value=name,
        maxlength=LONGEST_NAME,
        dir="auto",
        autocomplete="off",
        aria_label=_("Name of player {number}").format(number=number),
    )


def on_enter(form: Node, submit: Callable[[], object]) -> None:
    """Let Enter in any of the form's fields submit it."""

    def key_pressed(event: Node) -> object:
        if event.key != "Enter" or event.isComposing or not event.target.matches("input"):
            return None
        event.preventDefault()
        return submit()

    on(form, "keydown", key_pressed)
