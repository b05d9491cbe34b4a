"""Choosing a kind of game and who sits at the table."""

from collections.abc import Sequence

from outfox_engine import Record
from outfox_engine.language import N_, _
from outfox_engine.rules import ROUNDS
from outfox_web.meta import LEVELS, STANDARD_MODE, Meta
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.name_fields import name_input, on_enter
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.seating import Seat, default_name, remembered_seats, seat_everyone
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Mode, Setup
from outfox_web.page.parts.game_chooser import game_chooser

_SEATS = max(ROUNDS)


def _modes(app: App) -> list[Mode]:
    def start(setup: Setup) -> None:
        meta = Meta(mode=STANDARD_MODE, computers=setup.computers)
        app.start(Record.new(setup.names, new_seed(), setup.table), meta)

    def watch(setup: Setup) -> None:
        start(Setup((_("Adviser"),), ("full",), setup.rules))

    own = [
        Mode(
            STANDARD_MODE,
            N_("Play"),
            N_("Alone, with others on this device, or against the computer."),
            start,
            computers=True,
            order=0,
        ),
        Mode(
            "watch",
            N_("Watch the adviser"),
            N_("It plays a whole solo game at your pace."),
            watch,
            seats=False,
            order=90,
        ),
    ]
    return sorted([*own, *app.modes], key=lambda mode: mode.order)


class NewGame:
    def __init__(self, app: App) -> None:
        self._app = app
        self._modes = _modes(app)
        self._mode = self._modes[0]
        last = remembered_seats(app.settings.get("table", []))
        seats = [*last, *[Seat("", None)] * _SEATS][:_SEATS]
        self._rows = [_seat_row(number, seat) for number, seat in enumerate(seats, 1)]
        self._count = len(last) or 1
        self._options = el("div.mode-options")
        counts = [(str(count), str(count)) for count in ROUNDS]
        self._table = el(
            "div.stack",
            dom.choices(_("Players"), "players", counts, str(self._count), self._count_chosen),
            *self._rows,
        )
        self._form = el(
            "div.stack", game_chooser(app), self._mode_list(), self._table, self._options
        )
        dom.on(self._form, "change", self._changed)
        on_enter(self._form, self._start)
        unfinished = app.game.is_begun and not app.game.position.over
        overlays.dialog(
            _("New game"),
            self._form,
            el("p.muted.small", _("The game on the table is kept.")) if unfinished else None,
            key="new-game",
            buttons=[button(_("Start"), self._start, "primary", id="start-game")],
            on_close=self._remember_table,
        )
        self._draw()

    def _mode_list(self) -> Node:
        items = [
            el(
                "li",
                el(
                    "label.item",
                    el("input", type="radio", name="mode", value=m.key, checked=m is self._mode),
                    el(
                        "span.item-main",
                        el("strong", _(m.label)),
                        el("span.muted.small", _(m.description)),
                    ),
                ),
            )
            for m in self._modes
        ]
        legend = el("legend.visually-hidden", _("Kind of game"))
        return el("fieldset", legend, el("ul.list.modes", *items))

    def _count_chosen(self, count: str) -> None:
        self._count = int(count)

    def _changed(self, event: Node) -> None:
        if event.target.name == "mode":
            mode = self._mode = next(m for m in self._modes if m.key == event.target.value)
            dom.fill(self._options, mode.options() if mode.options else None)
        self._draw()

    def _draw(self) -> None:
        self._table.hidden = not self._mode.seats
        seats = self._seats(self._rows)
        for index, row in enumerate(self._rows):
            row.hidden = index >= self._count
            row.querySelector("select").hidden = not self._mode.computers
            row.querySelector("input").placeholder = default_name(index, seats[index].level)

    def _seats(self, rows: Sequence[Node]) -> list[Seat]:
        return [
            Seat(
                row.querySelector("input").value,
                (row.querySelector("select").value or None) if self._mode.computers else None,
            )
            for row in rows
        ]

    def _start(self) -> object:
        seats = self._seats(self._rows[: self._count]) if self._mode.seats else [Seat("", None)]
        return self._mode.start(Setup(*seat_everyone(seats), self._app.chosen_rules))

    def _remember_table(self) -> None:
        """The names come back next time, whether a game was started or the dialog only closed."""
        if self._mode.seats:
            seats = self._seats(self._rows[: self._count])
            self._app.settings.set("table", [list(seat) for seat in seats])


def _seat_row(number: int, seat: Seat) -> Node:
    kinds = {"": _("Person")} | {
        level: _("Computer: {level}").format(level=_(label)) for level, label in LEVELS.items()
    }
    return el(
        "div.seat-row",
        name_input(number, seat.name),
        el(
            "select",
            *(el("option", t, value=key, selected=key == seat.level) for key, t in kinds.items()),
            id=f"level-{number}",
            aria_label=_("Who plays seat {number}").format(number=number),
        ),
    )
