"""The first Python that the page runs."""

from js import document

from outfox_engine.games import FIRST_GAME
from outfox_web.language import use_language
from outfox_web.page.main import main


async def launch() -> None:
    """Return once the game can be played."""
    await use_language(document.documentElement.lang)
    await main()
    _take_over_the_rules()


def _take_over_the_rules() -> None:
    """A player who is reading the rules when the game is ready keeps their place in them."""
    early = document.getElementById("loading-rules")
    is_reading, scrolled = early.open, early.querySelector(".overlay-body").scrollTop
    early.close()
    early.remove()
    if is_reading:
        from outfox_web.page.parts import how_to_play

        how_to_play.show(FIRST_GAME, scrolled)  # The loading screen has only those.
