"""The row of buttons with which a dialog or a screen lets the player choose a game."""

from collections.abc import Callable

from outfox_engine import GAMES
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, el
from outfox_web.page.parts.app import App


def game_chooser(app: App, on_choice: Callable[[Rules], object] = lambda _rules: None) -> Node:
    """A touch sets `app.chosen_rules` and then calls `on_choice`, which may be async."""

    def choose(rules: Rules) -> object:
        app.choose(rules)
        return on_choice(rules)

    return game_tabs(app.chosen_rules, choose)


def game_tabs(shown: Rules, on_choice: Callable[[Rules], object]) -> Node:
    """The same buttons, for looking at another game without choosing it."""
    options = [(rules.key, _label(rules)) for rules in GAMES.values()]
    tabs = dom.choices(_("Game"), "game", options, shown.key, lambda key: on_choice(GAMES[key]))
    tabs.classList.add("game-chooser")
    tabs.querySelector("legend").classList.add("visually-hidden")
    return tabs


def _label(rules: Rules) -> Node:
    colours = (el("i", data_colour=area.key) for area in rules.areas)
    return el("span", game_name(rules), el("span.game-colours", *colours, aria_hidden=True))
