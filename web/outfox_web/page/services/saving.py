"""Tells the player what is not saved, and keeps up with other tabs."""

from functools import cache, partial

from js import document, window
from outfox_boot import dropSnapshot

from outfox_engine.language import N_, _
from outfox_web.page.kit.dom import Node, button, el, on
from outfox_web.page.kit.overlays import dialog, dismiss, is_board_in_view, notify
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import guard_unsaved_work
from outfox_web.storage.backend import Trouble
from outfox_web.storage.store import Forked, Health, News, SetAside

TROUBLES = {
    Trouble.FULL: N_("Not saving: the storage is full. Play on, but export before you leave."),
    Trouble.FORBIDDEN: N_(
        "Not saving: this browser allows no storage. Play on, but export before you leave."
    ),
    Trouble.FAILED: N_("Not saving: the storage has failed. Play on, but export before you leave."),
}


def install(app: App) -> None:
    @cache
    def reminder() -> Node:
        """Stays by the dice for as long as the trouble lasts."""
        export = button(_("Export"), partial(_export, app), "small", "download")
        return el("div.spread", el("span.error", _("Not saving")), export, id="not-saving")

    guard_unsaved_work(app)
    app.on_ready.append(lambda: app.store.listen(partial(_tell, app)))
    app.panel_sections.append(lambda _game: app.store.trouble and reminder())
    on(window, "focus", lambda _event: _catch_up(app))
    on(document, "visibilitychange", lambda _event: _catch_up(app))


def _tell(app: App, news: News) -> None:
    def show_games() -> object:
        dismiss("forked")
        dismiss("set-aside")
        return app.go("games")

    match news:
        case Health(trouble):
            dismiss("not-saving")
            if trouble is Trouble.FULL:
                dropSnapshot()  # A quick start is worth less than a saved game.
            if trouble is None:
                notify(_("Saving works again. Nothing was lost."), key="saving")
            else:
                notify(_(TROUBLES[trouble]), "not-saving", (_("Export"), partial(_export, app)))
            app.refresh()
        case Forked():
            text = _("This game was also played in another tab. Both versions are kept.")
            notify(text, "forked", (_("Your games"), show_games), sticky=True)
        case SetAside(newer=True):
            text = _("Something saved by a newer version of Outfox was set aside unchanged.")
            notify(text, "set-aside", (_("Show"), show_games), sticky=True)
        case SetAside():
            text = _("A damaged save was set aside unchanged. Your other games are fine.")
            notify(text, "set-aside", (_("Show"), show_games), sticky=True)


async def _catch_up(app: App) -> None:
    """On coming back to this tab, show the moves that another one has made meanwhile."""
    if document.hidden or document.documentElement.dataset.state != "ready":
        return
    game, record = app.game, app.game.record
    if game.is_live or not await app.store.settled():  # A live table catches up by itself.
        return
    stored = await app.store.load(game.id)
    is_untouched = app.game is game and game.record is record and is_board_in_view()
    if stored is not None and stored.record != record and is_untouched:
        app.open(stored)
        notify(_("This game went on in another tab. It is up to date here now."), "caught-up")


def _export(app: App) -> None:
    """Offer everything that would be lost with the tab."""
    from outfox_web.page.parts.sharing.files import backup_button, download_button

    dismiss("not-saving")
    dialog(
        _("Export"),
        el("p", _(TROUBLES[app.store.trouble or Trouble.FAILED])),
        el("p.muted", _("Import the file later, here or anywhere else, under Your games.")),
        key="rescue",
        buttons=[download_button(app.game.record, _("This game")), backup_button(app)],
    )
