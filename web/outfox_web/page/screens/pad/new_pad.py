"""The dialog that starts a pad: who has a sheet, and whether the sheets are copied from paper."""

from collections.abc import Callable

from outfox_engine.language import _
from outfox_engine.pad import Copying, Pad
from outfox_engine.rules import ROUNDS
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.name_fields import name_input, on_enter
from outfox_web.page.model.seating import Seat, default_name, remembered_seats, seat_everyone
from outfox_web.page.parts.app import App
from outfox_web.page.parts.game_cards import game_item
from outfox_web.page.parts.game_chooser import game_chooser
from outfox_web.storage import Summary

_SETTING = "pad_table"


class NewPad:
    def __init__(
        self,
        app: App,
        last: Summary | None,
        start: Callable[[Pad], object],
        resume: Callable[[str], object],
    ) -> None:
        self._app, self._on_start = app, start
        names = [seat.name for seat in remembered_seats(app.settings.get(_SETTING, []))]
        self._count = len(names) or 1
        self._fields = [
            name_input(seat + 1, "".join(names[seat : seat + 1])) for seat in range(max(ROUNDS))
        ]
        counts = [(str(count), str(count)) for count in ROUNDS]
        form = el(
            "div.stack",
            game_chooser(app),
            dom.choices(_("Sheets"), "sheets", counts, str(self._count), self._count_chosen),
            *(el("div.seat-row", field) for field in self._fields),
        )
        on_enter(form, self._start)
        about = _(
            "Keep score beside the cardboard game. Or copy a sheet that you began on paper, "
            "and get a hint for it."
        )
        overlays.dialog(
            _("Score pad"),
            _unfinished(last, resume) if last else el("p.muted", about),
            form,
            key="new-pad",
            buttons=[
                button(_("Copy from paper"), lambda: self._start(copying=True), id="copy-sheet"),
                button(_("New pad"), self._start, "primary", id="start-pad"),
            ],
        )
        self._count_chosen(str(self._count))

    def _count_chosen(self, count: str) -> None:
        self._count = int(count)
        for seat, field in enumerate(self._fields):
            field.parentElement.hidden = seat >= self._count
            field.placeholder = default_name(seat, None) if self._count > 1 else _("Your name")

    def _start(self, *, copying: bool = False) -> object:
        seats = [Seat(field.value, None) for field in self._fields[: self._count]]
        self._app.settings.set(_SETTING, [list(seat) for seat in seats])
        pad = Pad.new(seat_everyone(seats).names, self._app.chosen_rules)
        return self._on_start(pad.after(Copying(is_on=True)) if copying else pad)


def _unfinished(summary: Summary, resume: Callable[[str], object]) -> Node:
    item = el("button.item", *game_item(summary), dom.icon("next"), type="button", id="resume-pad")
    dom.on(item, "click", lambda _event: resume(summary.id))
    return el("section", el("h3.pad-heading", _("Go on with")), el("div.list", item))
