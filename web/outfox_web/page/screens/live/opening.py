"""Opening a table: its seats in New game, and then its terms and how the moves are to travel."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from js import document

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.live.invitation import TABLE_SIZES, Invitation, Seat, is_name, parse_relays
from outfox_web.live.session import NAMELESS
from outfox_web.meta import LEVELS
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import seating
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form
from outfox_web.page.parts.own_name import name_field, own_name
from outfox_web.page.screens.live.joining import who_is_contacted

_OWN_RELAYS = "relays"
"""In the settings. It is empty while the player goes by the site's list."""


def name_at_table(app: App, seat: int | None) -> str:
    """A guest does not know their seat yet."""
    if is_name(name := own_name(app)):
        return name
    return NAMELESS if seat is None else seating.default_name(seat, None)


class TableForm:
    """`on_open` gets an invitation whose first seat has a name, and no device yet."""

    def __init__(self, app: App, on_open: Callable[[Invitation], Awaitable[None]]) -> None:
        self._app, self._on_open = app, on_open
        self._size = TABLE_SIZES[0]
        self._levels = [""] * TABLE_SIZES[-1]
        self._terms = {"hints": False, "real-dice": False}

    def show(self, rules: Rules) -> Form:
        rows = [self._seat_row(seat) for seat in range(1, TABLE_SIZES[-1])]

        def resize(size: str) -> None:
            self._size = int(size)
            for seat, row in enumerate(rows, 1):
                row.hidden = seat >= self._size

        resize(str(self._size))
        sizes = [(str(size), str(size)) for size in TABLE_SIZES]
        choice = dom.choices(_("Players"), "table-seats", sizes, str(self._size), resize)
        element = el("div.stack", name_field(self._app), choice, *rows)
        return Form(element, lambda: self._submit(rules))

    def _submit(self, rules: Rules) -> None:
        levels = self._levels[1 : self._size]
        if all(levels):
            overlays.notify(_("Leave a seat for a friend, or play on this device."), key="table")
            return
        opener = seating.Seat(name_at_table(self._app, 0), None)
        table = seating.seat_everyone([opener, *(seating.Seat("", e or None) for e in levels)])
        others = (Seat(n, e) if e else Seat() for n, e in zip(table.names[1:], levels, strict=True))
        self._ask_for_route(rules, (Seat(table.names[0]), *others))

    def _seat_row(self, seat: int) -> Node:
        kinds = {"": _("A friend")} | {
            level: _("Computer: {level}").format(level=_(label)) for level, label in LEVELS.items()
        }
        options = (
            el("option", text, value=key, selected=key == self._levels[seat])
            for key, text in kinds.items()
        )
        choice = el("select", *options, id=f"table-seat-{seat + 1}")

        def choose(event: Node) -> None:
            self._levels[seat] = event.target.value

        dom.on(choice, "change", choose)
        return el("label.table-seat", seating.default_name(seat, None), choice)

    def _term(self, key: str, label: str) -> Node:
        box = el("input", type="checkbox", id=f"table-{key}", checked=self._terms[key])
        dom.on(box, "change", lambda event: self._terms.update({key: bool(event.target.checked)}))
        return el("label.table-term", box, label)

    def _ask_for_route(self, rules: Rules, seats: tuple[Seat, ...]) -> None:
        """Nothing is contacted until the player agrees here."""

        def draw(_cause: object = None) -> tuple[str, ...] | None:
            """The relays that are now named, or None if the list is at fault."""
            by_link = details.hidden = choice.querySelector(":checked").value == "links"
            try:
                relays = () if by_link else _choose_relays(self._app, field.value)
            except ValueError as problem:
                error.textContent, details.open = str(problem), True
                dom.fill(contacted)
                return None
            error.textContent = ""
            dom.fill(contacted, who_is_contacted(relays))
            return relays

        async def open_table() -> None:
            if (relays := draw()) is not None:
                hints, real_dice = self._terms["hints"], self._terms["real-dice"]
                await self._on_open(Invitation(rules, seats, relays, hints, real_dice))

        listed = "\n".join(self._app.settings.get(_OWN_RELAYS, "").split() or _site_relays())
        field = el("textarea", listed, rows=4, spellcheck="false", autocapitalize="off")
        field.id = "relay-list"
        dom.on(field, "change", draw)
        # An empty list means the site's relays, which must be named before the next touch.
        dom.on(field, "input", lambda _event: field.value.strip() or draw())
        labelled = el("label.field", _("One address on each line"), field)
        details = el("details.relay-choice", el("summary", _("Use other relays")), labelled)
        contacted, error = el("div"), el("p.error", role="alert", id="relay-error")
        routes = [("relays", _("Through relays")), ("links", _("By links"))]
        choice = dom.choices(_("How the moves travel"), "route", routes, "relays", draw)
        boxes = self._term("real-dice", _("Real dice")), self._term("hints", _("Allow hints"))
        overlays.dialog(
            _("Open a table"),
            el("div.table-terms", *boxes),
            choice if len(seats) == TABLE_SIZES[0] else None,
            contacted,
            details,
            error,
            key="open-table",
            buttons=[button(_("Open the table"), open_table, "primary", id="table-open")],
        )
        draw()


def _site_relays() -> tuple[str, ...]:
    """The one list, which a host can replace in index.html. A faulty one counts as empty."""
    with suppress(ValueError):
        if listed := document.querySelector('meta[name="outfox-relays"]'):
            return parse_relays(listed.content)
    return ()


def _choose_relays(app: App, text: str) -> tuple[str, ...]:
    """An empty text brings back the site's list. Raises `ValueError` with the reason."""
    relays = parse_relays(text) or _site_relays()
    app.settings.set(_OWN_RELAYS, "" if relays == _site_relays() else " ".join(relays))
    if not relays:
        raise ValueError(_("This site names no relay. Enter the address of one."))
    return relays
