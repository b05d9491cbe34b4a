"""The first Python that the page runs."""

from js import document

from outfox_web.language import use_language


async def launch() -> None:
    """Return once the game can be played."""
    use_language(document.documentElement.lang)
    from outfox_web.page.main import main

    await main()
