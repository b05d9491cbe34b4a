"""Links, files and backups: the buttons, and opening the link that the page was given."""

from js import window

from outfox_engine.language import N_
from outfox_web.page.kit.dom import on
from outfox_web.page.model.tasks import finish, spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.extensions import Entry


def install(app: App) -> None:
    def share() -> None:
        from outfox_web.page.parts.sharing.exporting import show_share

        show_share(app, app.game.saved)

    def follow_link() -> None:
        if (fragment := window.location.hash).startswith("#open="):
            window.history.replaceState(window.history.state, "", window.location.pathname)
            key, *text = fragment.removeprefix("#open=").split("/", 1)
            if key in app.addresses:
                finish(app.addresses[key](*text))
        elif fragment:
            from outfox_web.page.parts.sharing.opening import open_fragment

            spawn(open_fragment(app))

    def watch_links() -> None:
        on(window, "hashchange", lambda _event: follow_link())
        follow_link()

    app.menu.append(Entry("share", N_("Share this game"), share, icon="share", order=35))
    app.result_buttons.append(Entry("share", N_("Share"), share, icon="share", order=30))
    app.on_ready.append(watch_links)
