"""The fields in which players are named."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_web.names import LONGEST_NAME
from outfox_web.page.kit.dom import Node, el, on


def plain_name_input(name: str, **attributes: object) -> Node:
    return el(
        "input", value=name, maxlength=LONGEST_NAME, dir="auto", autocomplete="off", **attributes
    )


def name_input(number: int, name: str) -> Node:
    """The field for the seat with this number, counted from 1."""
    label = _("Name of player {number}").format(number=number)
    return plain_name_input(name, id=f"name-{number}", aria_label=label)


def on_enter(form: Node, submit: Callable[[], object]) -> None:
    """Let Enter in any of the form's fields submit it."""

    def key_pressed(event: Node) -> object:
        if event.key != "Enter" or event.isComposing or not event.target.matches("input"):
            return None
        event.preventDefault()
        return submit()

    on(form, "keydown", key_pressed)
