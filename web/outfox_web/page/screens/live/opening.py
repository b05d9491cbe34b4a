"""Opening a table: its seats in New game, and then its terms and how the moves are to travel."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.live.invitation import TABLE_SIZES, Invitation, Seat, is_name
from outfox_web.live.session import NAMELESS
from outfox_web.meta import LEVELS
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import seating
from outfox_web.page.parts.app import App
from outfox_web.page.parts.own_name import name_field, own_name
from outfox_web.page.screens.live.consent import choose_relays, chosen_relays, who_is_contacted


def name_at_table(app: App, seat: int | None) -> str:
    """A guest does not know their seat yet."""
    if is_name(name := own_name(app)):
        return name
    return NAMELESS if seat is None else seating.default_name(seat, None)


class TableForm:
    """`on_open` gets an invitation whose first seat has a name, and no device yet."""

    def __init__(self, app: App, on_open: Callable[[Invitation], Awaitable[None]]) -> None:
        self._app = app
        self._on_open = on_open
        self._size = TABLE_SIZES[0]
        self._levels = [""] * TABLE_SIZES[-1]
        self._terms = {"hints": False, "real-dice": False}

    def element(self) -> Node:
        rows = [self._seat_row(seat) for seat in range(1, TABLE_SIZES[-1])]

        def resize(size: str) -> None:
            self._size = int(size)
            for seat, row in enumerate(rows, 1):
                row.hidden = seat >= self._size

        resize(str(self._size))
        sizes = [(str(size), str(size)) for size in TABLE_SIZES]
        return el(
            "div.stack",
            name_field(self._app),
            dom.choices(_("Players"), "table-seats", sizes, str(self._size), resize),
            *rows,
        )

    def submit(self, rules: Rules) -> None:
        levels = self._levels[1 : self._size]
        if all(levels):
            text = _("Leave a seat for a friend, or play on this device.")
            overlays.notify(text, key="table")
            return
        people = [seating.Seat(name_at_table(self._app, 0), None)]
        names = seating.seat_everyone(
            [*people, *(seating.Seat("", e or None) for e in levels)]
        ).names
        others = (Seat(name, e) if e else Seat() for name, e in zip(names[1:], levels, strict=True))
        invitation = Invitation(rules, (Seat(names[0]), *others), relays=())
        _RouteDialog(self._app, invitation, self._terms, self._on_open)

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


class _RouteDialog:
    """Nothing is contacted until the player agrees here."""

    def __init__(
        self,
        app: App,
        invitation: Invitation,
        terms: dict[str, bool],
        on_open: Callable[[Invitation], Awaitable[None]],
    ) -> None:
        self._terms = terms
        self._app, self._invitation, self._on_open = app, invitation, on_open
        self._by_link = False
        self._contacted = el("div")
        self._error = el("p.error", role="alert", id="relay-error")
        self._list = el(
            "textarea",
            "\n".join(chosen_relays(app)),
            rows=4,
            spellcheck="false",
            autocapitalize="off",
            id="relay-list",
        )
        self._details = el(
            "details.relay-choice",
            el("summary", _("Use other relays")),
            el("label.field", _("One address on each line"), self._list),
        )
        dom.on(self._list, "change", lambda _event: self._draw())
        # An empty list means the site's relays, which must be named before the next touch.
        dom.on(self._list, "input", lambda _event: self._list.value.strip() or self._draw())
        routes = [("relays", _("Through relays")), ("links", _("By links"))]
        choice = dom.choices(_("How the moves travel"), "route", routes, "relays", self._choose)
        boxes = self._term("real-dice", _("Real dice")), self._term("hints", _("Allow hints"))
        overlays.dialog(
            _("Open a table"),
            el("div.table-terms", *boxes),
            choice if len(invitation.seats) == TABLE_SIZES[0] else None,
            self._contacted,
            self._details,
            self._error,
            key="open-table",
            buttons=[button(_("Open the table"), self._open, "primary", id="table-open")],
        )
        self._draw()

    def _term(self, key: str, label: str) -> Node:
        box = el("input", type="checkbox", id=f"table-{key}", checked=self._terms[key])
        dom.on(box, "change", lambda event: self._terms.update({key: bool(event.target.checked)}))
        return el("label.table-term", box, label)

    def _choose(self, route: str) -> None:
        self._by_link = route == "links"
        self._draw()

    def _draw(self) -> tuple[str, ...] | None:
        """The relays that are now named, or None if the list is at fault."""
        self._details.hidden, problem = self._by_link, ""
        try:
            choose_relays(self._app, self._list.value)
        except ValueError as error:
            problem = str(error)
        relays = () if self._by_link else chosen_relays(self._app)
        if not (relays or problem):
            problem = _("This site names no relay. Enter the address of one.")
        self._error.textContent = problem = "" if self._by_link else problem
        self._details.open = self._details.open or bool(problem)
        dom.fill(self._contacted, None if problem else who_is_contacted(relays))
        return None if problem else relays

    async def _open(self) -> None:
        if (relays := self._draw()) is not None:
            hints, real = self._terms["hints"], self._terms["real-dice"]
            await self._on_open(
                replace(self._invitation, relays=relays, hints=hints, real_dice=real)
            )
