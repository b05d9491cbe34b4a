"""Practice on one's own mistakes, as a deck of cards."""

from outfox_engine.language import N_
from outfox_engine.rules import Rules
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    async def open_deck(player: str | None = None, rules: Rules | None = None) -> None:
        from outfox_web.page.screens.practice.screen import DeckScreen

        await DeckScreen(app).load(player, rules or app.chosen_rules)

    app.actions.open_deck = open_deck
    app.menu.append(Entry("practice", N_("Practise your mistakes"), open_deck, "target", order=42))
