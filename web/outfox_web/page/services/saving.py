"""Tells the player what is not saved, and keeps up with other tabs."""

from functools import cached_property

from js import document, window
from outfox_boot import dropSnapshot

from outfox_engine.language import N_, _
from outfox_web.page.kit.dom import Node, button, el, on
from outfox_web.page.kit.overlays import dismiss, is_board_in_view, notify
from outfox_web.page.model.game import Game
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import guard_unsaved_work
from outfox_web.storage.backend import Trouble
from outfox_web.storage.news import Forked, Health, News, SetAside

TROUBLES = {
    Trouble.FULL: N_("Not saving: the storage is full. Play on, but export before you leave."),
    Trouble.FORBIDDEN: N_(
        "Not saving: this browser allows no storage. Play on, but export before you leave."
    ),
    Trouble.FAILED: N_("Not saving: the storage has failed. Play on, but export before you leave."),
}


def install(app: App) -> None:
    saving = Saving(app)
    guard_unsaved_work(app)
    app.on_ready.append(lambda: app.store.listen(saving.tell))
    app.panel_sections.append(saving.reminder)
    on(window, "focus", lambda _event: saving.catch_up())
    on(document, "visibilitychange", lambda _event: saving.catch_up())


class Saving:
    def __init__(self, app: App) -> None:
        self._app = app

    def tell(self, news: News) -> None:
        match news:
            case Health(trouble):
                dismiss("not-saving")
                if trouble is Trouble.FULL:
                    dropSnapshot()  # A quick start is worth less than a saved game.
                if trouble is None:
                    notify(_("Saving works again. Nothing was lost."), key="saving")
                else:
                    notify(_(TROUBLES[trouble]), "not-saving", (_("Export"), self._export))
                self._app.refresh()
            case Forked():
                text = _("This game was also played in another tab. Both versions are kept.")
                notify(text, "forked", (_("Your games"), self._show_games), sticky=True)
            case SetAside(newer):
                text = (
                    _("Something saved by a newer version of Outfox was set aside unchanged.")
                    if newer
                    else _("A damaged save was set aside unchanged. Your other games are fine.")
                )
                notify(text, "set-aside", (_("Show"), self._show_games), sticky=True)

    def reminder(self, _game: Game) -> Node | None:
        """Stays by the dice for as long as the trouble lasts."""
        return None if self._app.store.trouble is None else self._reminder

    @cached_property
    def _reminder(self) -> Node:
        export = button(_("Export"), self._export, "small", "download")
        return el("div.spread", el("span.error", _("Not saving")), export, id="not-saving")

    async def catch_up(self) -> None:
        """On coming back to this tab, show the moves that another one has made meanwhile."""
        app = self._app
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

    def _export(self) -> None:
        from outfox_web.page.parts.sharing.files import show_rescue

        dismiss("not-saving")
        show_rescue(self._app, _(TROUBLES[self._app.store.trouble or Trouble.FAILED]))

    def _show_games(self) -> object:
        dismiss("forked")
        dismiss("set-aside")
        return self._app.actions.show_games()
