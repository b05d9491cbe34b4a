"""The screen with the rules of each game."""

from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_web.page.kit import overlays
from outfox_web.page.kit.dom import el
from outfox_web.page.model.manual import markup
from outfox_web.page.parts.game_chooser import game_tabs


def show(rules: Rules, scrolled: float = 0) -> None:
    manual = el("div.stack")

    def turn_to(shown: Rules) -> None:
        manual.innerHTML = markup(shown)

    turn_to(rules)
    tabs = game_tabs(rules, turn_to)
    body = overlays.screen(_("How to play"), tabs, manual, key="help").body
    if scrolled:  # The loading screen, where the player began to read, has no tabs.
        body.scrollTop = scrolled + manual.offsetTop - tabs.offsetTop
