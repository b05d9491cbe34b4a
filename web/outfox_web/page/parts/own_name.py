"""The name under which the player's solo games are played and shared."""

from collections.abc import Callable

from outfox_engine import Record, Table
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.names import LONGEST_NAME
from outfox_web.page.kit.dom import Node, el, on
from outfox_web.page.model.seating import Seat, remembered_seats, seat_everyone
from outfox_web.page.parts.app import App

_SETTING = "own_name"


def own_name(app: App) -> str:
    """What the player last gave, or else the first person's name at their last table."""
    name = app.settings.get(_SETTING)
    if not isinstance(name, str):
        seats = remembered_seats(app.settings.get("table", []))
        name = next((seat.name for seat in seats if seat.level is None), "")
    return "".join(seat_everyone([Seat(name, None)]).names)


def solo_record(app: App, seed: str, rules: Rules) -> Record:
    name = own_name(app)
    return Record.new([name] if name else [], seed, Table(rules=rules))


def name_field(app: App, on_change: Callable[[], object] = lambda: None) -> Node:
    """A field for the name, which remembers what is typed."""

    def remember(event: Node) -> None:
        app.settings.set(_SETTING, event.target.value)
        on_change()

    field = el(
        "input",
        value=own_name(app),
        maxlength=LONGEST_NAME,
        dir="auto",
        autocomplete="off",
        placeholder=_("Optional"),
        data_own_name=True,
    )
    on(field, "input", remember)
    return el("label.own-name", _("Your name"), field)
