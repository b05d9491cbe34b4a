"""Practice on one's own mistakes, as a deck of cards."""

from outfox_engine.language import N_
from outfox_web.page.app import App, Entry


def install(app: App) -> None:
    app.menu.append(
        Entry("practice", N_("Practise your mistakes"), lambda: open_deck(app), "target", order=42)
    )


async def open_deck(app: App) -> None:
    from outfox_web.page.features.practice.screen import DeckScreen

    await DeckScreen(app).deal()
