"""Links: sharing the game on the board, and following the link that the page was given."""

from outfox_engine.language import N_
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry

_OPEN = "#open="


def install(app: App) -> None:
    def share() -> None:
        from outfox_web.page.parts.sharing.exporting import show_share

        show_share(app, app.game.saved)

    app.menu.append(Entry("share", N_("Share this game"), share, icon="share", order=35))
    app.result_buttons.append(Entry("share", N_("Share"), share, icon="share", order=30))


def follow(app: App, fragment: str) -> object:
    if fragment.startswith(_OPEN):
        return app.go(fragment.removeprefix(_OPEN))
    return _open_content(app, fragment)


async def _open_content(app: App, fragment: str) -> None:
    if not await app.actions.take_table_link(fragment):
        from outfox_web.page.parts.sharing.opening import open_fragment

        await open_fragment(app, fragment)
