"""The ways to learn, as the menu and the end of a guided game offer them."""

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.menu import open_help
from outfox_web.page.screens.learning.guide import Guide
from outfox_web.page.screens.learning.items import item


def show(app: App, guide: Guide) -> None:
    guided = _("Go on with the guide") if guide.can_go_on else _("Guided game")
    items = (
        item("learn-guide", "play", guided, _("Learn the rules as you play."), guide.start),
        item(
            "learn-help",
            "help",
            _("How to play"),
            _("All the rules, with pictures."),
            lambda: open_help(app),
        ),
        item(
            "learn-course",
            "chart",
            _("Strategy course"),
            _("The way to 300 points, with drills."),
            lambda: _open_course(app),
        ),
    )
    if app.game.record.rules is FIRST_GAME:
        overlays.dialog(_("Learn"), el("ul.list", *items), key="learn")
    else:  # The other games have only their rules to offer.
        open_help(app)


def after_the_guided_game(app: App) -> Node:
    text = _("Now you know the game. A guided game counts in no personal best.")
    course = button(_("Strategy course"), lambda: _open_course(app), "small", id="result-course")
    return el("div.spread.small.guided-result", el("p", text), course)


def _open_course(app: App) -> None:
    from outfox_web.page.screens.learning.course import Course

    Course(app).open()
