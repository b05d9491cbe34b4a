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
    labels = {key: el("span", game_name(rules), stripe(rules)) for key, rules in GAMES.items()}

    def choose(key: str) -> object:
        return on_choice(GAMES[key])

    return dom.choices(
        _("Game"), "game", labels, shown.key, choose, "game-chooser", hides_legend=True
    )


def stripe(rules: Rules) -> Node:
    colours = (el("i", data_colour=area.key) for area in rules.areas)
    return el("span.game-colours", *colours, aria_hidden=True)
