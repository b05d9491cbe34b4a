"""The place At the table: a score pad, real dice, or a hint for a paper sheet."""

from functools import partial

from outfox_engine import Record, Table
from outfox_engine.language import _
from outfox_engine.pad import Copying, Pad
from outfox_web.meta import REAL_MODE, Meta
from outfox_web.page.kit.dom import el
from outfox_web.page.model.seating import seat_everyone
from outfox_web.page.model.starting import start_game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form
from outfox_web.page.parts.seat_choice import SeatChoice
from outfox_web.page.screens.places.seats import SeatsForm
from outfox_web.page.screens.places.ways import Fork, Way, show_ways
from outfox_web.storage import SavedPad


async def show_at_the_table(app: App, wanted: str) -> None:
    sheets = {
        "all": Way(_("Everyone’s"), partial(_every_sheet, app)),
        "own": Way(_("Only mine"), partial(_own_sheet, app)),
    }
    ways = {
        "pad": Way(
            _("Keep score for us"),
            partial(_pad, app, copying=False),
            _("Outfox replaces the paper sheets."),
            _("Open the score pad"),
        ),
        "real": Way(
            _("Play with our own dice"),
            lambda: Fork(app, "sheets", _("Whose sheets does Outfox keep?"), sheets).form,
            _("Enter each throw, for checks and hints."),
        ),
        "paper": Way(
            _("Get a hint for my paper sheet"),
            partial(_pad, app, copying=True),
            _("Copy it, and see the best move."),
            _("Copy from paper"),
        ),
    }
    fork = Fork(app, "at-the-table", _("What would you like to do?"), ways, wanted)
    await show_ways(app, "at-the-table", _("At the table"), fork)


def _pad(app: App, *, copying: bool) -> Form:
    form = SeatsForm(app, None if copying else "pad_table", computers=False)

    def start() -> object:
        pad = Pad.new(seat_everyone(form.seats).names, app.chosen_rules)
        return app.actions.open_pad(SavedPad(pad.after(Copying(is_on=True)) if copying else pad))

    return Form(form.element, start)


def _every_sheet(app: App) -> Form:
    form = SeatsForm(app, "real_table")
    return Form(form.element, lambda: start_game(app, form.seats, app.chosen_rules, REAL_MODE))


def _own_sheet(app: App) -> Form:
    """It offers the table of the last game again, if that had only one sheet too."""
    last = app.game.record.table
    choice = SeatChoice(
        last.players if last.own_seat is not None else 2, last.own_seat or 0, fewest=2
    )

    def start() -> None:
        table = Table(choice.players, choice.seat, app.chosen_rules)
        app.start(Record.new(table=table), Meta(mode=REAL_MODE, own_sheet=True))

    note = el("p.muted.small", _("Seat 1 has the first turn."))
    return Form(el("div.stack", choice.element, note), start)
