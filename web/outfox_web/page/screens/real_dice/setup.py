"""The form that starts a game with real dice."""

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.meta import REAL_MODE, Meta
from outfox_web.page.parts.app import App
from outfox_web.page.parts.dialogs.seats import SeatsForm, start_game
from outfox_web.page.parts.dialogs.ways import either
from outfox_web.page.parts.extensions import Form
from outfox_web.page.screens.real_dice.seating import Seating


def real_dice_form(app: App, rules: Rules, seating: Seating) -> Form:
    def every_sheet() -> Form:
        seats = SeatsForm(app, "real_table")
        return Form(seats.element, lambda: start_game(app, seats.seating, rules, REAL_MODE))

    def own_sheet() -> Form:
        meta = Meta(mode=REAL_MODE, own_sheet=True)
        return Form(
            seating.element(), lambda: app.start(Record.new(table=seating.table(rules)), meta)
        )

    forms = {"all": (_("Everyone’s"), every_sheet), "own": (_("Only mine"), own_sheet)}
    return either(app, "sheets", _("Whose sheets does Outfox keep?"), forms)
