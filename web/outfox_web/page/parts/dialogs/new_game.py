"""The Play place: a game alone, against the computer or with friends."""

from functools import partial

from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import el
from outfox_web.page.model.seating import Seat, seat_everyone
from outfox_web.page.parts.app import App
from outfox_web.page.parts.dialogs.seats import SeatsForm, start_game
from outfox_web.page.parts.dialogs.ways import WaysScreen, as_tabs, either
from outfox_web.page.parts.extensions import Form, Way
from outfox_web.page.parts.own_name import own_name


async def show(app: App, wanted: str = "") -> None:
    ways = [
        Way("solo", N_("Alone"), partial(_alone, app)),
        Way("computer", N_("Against the computer"), partial(_against_the_computer, app)),
        Way("friends", N_("With friends"), partial(_with_friends, app)),
    ]
    await WaysScreen(app, "new-game", ways, wanted).show(_("Play"), as_tabs)


def watch_the_adviser(app: App) -> None:
    start_game(app, seat_everyone([Seat(_("Adviser"), "full")]), app.chosen_rules)


async def _alone(app: App, rules: Rules) -> Form:
    about = _("Six rounds for as many points as you can make. A hint is there whenever you ask.")
    seating = seat_everyone([Seat(own_name(app), None)])
    dice = (dom.die(die, face) for face, die in enumerate(rules.dice, 1))
    felt = el("div.felt", el("div", *dice, aria_hidden=True), el("p", about))
    return Form(felt, partial(start_game, app, seating, rules))


async def _against_the_computer(app: App, rules: Rules) -> Form:
    level = ""

    def choose(chosen: str) -> None:
        nonlocal level
        level = chosen

    def start() -> None:
        start_game(app, seat_everyone([Seat(own_name(app), None), Seat("", level)]), rules)

    return Form(await app.actions.opponent_chooser(rules, choose), start)


async def _with_friends(app: App, rules: Rules) -> Form:
    def on_this_device() -> Form:
        seats = SeatsForm(app, "table", fewest=2)
        return Form(seats.element, lambda: start_game(app, seats.seating, rules))

    meetings = {
        "here": (_("On this device"), on_this_device),
        "apart": (_("Each on their own device"), lambda: app.actions.table_form(rules)),
    }
    return either(app, "meeting", _("Where do you play?"), meetings)
