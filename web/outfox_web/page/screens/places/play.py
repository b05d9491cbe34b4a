"""The Play place: a game alone, against the computer or with friends."""

from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import el
from outfox_web.page.model.coach.history import results_in
from outfox_web.page.model.seating import Seat
from outfox_web.page.model.starting import start_game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Form
from outfox_web.page.parts.foxes import ladder_form
from outfox_web.page.parts.own_name import own_name
from outfox_web.page.screens.places.seats import SeatsForm
from outfox_web.page.screens.places.ways import Fork, Way, show_ways
from outfox_web.people import OWNER


async def show_play(app: App, wanted: str) -> None:
    results = results_in(await app.store.summaries(), app.settings.people)

    def alone() -> Form:
        about = _(
            "Six rounds for as many points as you can make. A hint is there whenever you ask."
        )
        dice = (dom.die(die, face) for face, die in enumerate(app.chosen_rules.dice, 1))
        felt = el("div.felt", el("div", *dice, aria_hidden=True), el("p", about))
        return Form(felt, partial(start_game, app, [Seat(own_name(app), None)], app.chosen_rules))

    def against_the_computer() -> Form:
        rules = app.chosen_rules
        own = [each for each in results if each.player == OWNER and each.summary.rules is rules]
        return ladder_form(app, rules, own_name(app), own)

    def with_friends() -> Form:
        meetings = {
            "here": Way(_("On this device"), on_this_device),
            "apart": Way(_("Each on their own device"), on_several_devices),
        }
        return Fork(app, "meeting", _("Where do you play?"), meetings).form

    def on_this_device() -> Form:
        form = SeatsForm(app, "table", fewest=2)
        return Form(form.element, lambda: start_game(app, form.seats, app.chosen_rules))

    def on_several_devices() -> Form:
        return app.actions.table_form(app.chosen_rules)

    ways = {
        "solo": Way(_("Alone"), alone),
        "computer": Way(_("Against the computer"), against_the_computer),
        "friends": Way(_("With friends"), with_friends),
    }
    await show_ways(
        app, "new-game", _("Play"), Fork(app, "new-game", _("Who plays?"), ways, wanted)
    )
