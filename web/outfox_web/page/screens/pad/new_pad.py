"""The forms that start a pad: an empty one, or one whose sheets are copied from paper."""

from outfox_engine.pad import Copying, Pad
from outfox_engine.rules import Rules
from outfox_web.page.parts.app import App
from outfox_web.page.parts.dialogs.seats import SeatsForm
from outfox_web.page.parts.extensions import Form
from outfox_web.storage import SavedPad


def pad_form(app: App, rules: Rules, *, copying: bool) -> Form:
    seats = SeatsForm(app, None if copying else "pad_table", computers=False)

    def start() -> object:
        pad = Pad.new(seats.seating.names, rules)
        return app.actions.open_pad(SavedPad(pad.after(Copying(is_on=True)) if copying else pad))

    return Form(seats.element, start)
