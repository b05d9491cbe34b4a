"""Links, files and backups: the buttons, and opening the link that the page was given."""

from js import window

from outfox_engine.language import N_
from outfox_web.page.app import App, Entry
from outfox_web.page.dom import on, spawn


def install(app: App) -> None:
    def share() -> None:
        from outfox_web.page.sharing.exporting import show_share

        show_share(app, app.game.saved)

    def follow_link() -> None:
        if window.location.hash:
            from outfox_web.page.sharing.opening import open_fragment

            spawn(open_fragment(app))

    def watch_links() -> None:
        on(window, "hashchange", lambda _event: follow_link())
        follow_link()

    app.menu.append(Entry("share", N_("Share this game"), share, icon="share", order=35))
    app.result_buttons.append(Entry("share", N_("Share"), share, icon="share", order=30))
    app.on_ready.append(watch_links)
