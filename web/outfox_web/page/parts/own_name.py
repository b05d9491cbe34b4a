"""The name of the device's owner, under which their games are played and shared."""

from collections.abc import Callable

from outfox_engine import Record, Table
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.kit.dom import Node, el, on
from outfox_web.page.kit.name_fields import plain_name_input
from outfox_web.page.model.naming import Naming
from outfox_web.page.parts.app import App
from outfox_web.people import OWNER, storable_name


def own_name(app: App) -> str:
    """Empty if the owner has given none."""
    return app.settings.people.own_name


def solo_record(app: App, seed: str, rules: Rules) -> Record:
    name = own_name(app)
    return Record.new([name] if name else [], seed, Table(rules=rules))


def name_field(app: App, on_change: Callable[[], object] = lambda: None) -> Node:
    """A field that renames the owner as they type."""
    naming = Naming(app.settings)

    def rename(event: Node) -> None:
        naming.start_over()  # Otherwise each letter would leave a former name behind.
        naming.rename(OWNER, storable_name(event.target.value))
        on_change()

    field = plain_name_input(own_name(app), placeholder=_("Optional"), data_own_name=True)
    on(field, "input", rename)
    on(field, "focus", lambda _event: naming.keep())
    return el("label.own-name", _("Your name"), field)
