"""Follows the link that the page was given."""

from outfox_web.page.parts.app import App

_OPEN = "#open="


def follow(app: App, fragment: str) -> object:
    if fragment.startswith(_OPEN):
        return app.go(fragment.removeprefix(_OPEN))
    return _open_content(app, fragment)


async def _open_content(app: App, fragment: str) -> None:
    if not await app.actions.take_table_link(fragment):
        from outfox_web.page.parts.sharing.opening import open_fragment

        await open_fragment(app, fragment)
