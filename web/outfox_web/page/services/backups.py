"""Reminds the player to back up where games may be cleared, and to import in a new app."""

from outfox_engine.language import _
from outfox_web.page.kit.device import is_installed
from outfox_web.page.kit.overlays import dismiss, notify
from outfox_web.page.model.change import Change
from outfox_web.page.model.game import Game
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.storage.browser import request_persistence
from outfox_web.storage.formats import now

_REMINDED = "reminded_to_back_up"
_QUIET_SECONDS = 7 * 24 * 60 * 60
_GAMES_WORTH_A_REMINDER = 3


def install(app: App) -> None:
    backups = Backups(app)
    app.on_ready.append(backups.offer_import)
    app.watchers.append(backups.follow)


class Backups:
    def __init__(self, app: App) -> None:
        self._app = app
        self._has_asked = False
        self._may_be_cleared = False

    def follow(self, change: Change) -> None:
        self._ask_to_persist(change.game)
        if change.finishes:
            spawn(self._remind())

    def _ask_to_persist(self, game: Game) -> None:
        """Once there is a turn to lose: some browsers put the question to the player."""
        if game.record.events:
            dismiss("import")
        if not self._has_asked and (game.position.turn or game.position.round > 1):
            self._has_asked = self._may_be_cleared = True
            spawn(self._ask())

    async def _ask(self) -> None:
        self._may_be_cleared = not await request_persistence()

    async def _remind(self) -> None:
        """At most once a week, and only when several finished games are in no backup."""
        from outfox_web.page.parts.sharing.files import BACKED_UP, back_up

        app = self._app
        backed_up = app.settings.get(BACKED_UP, 0)
        is_due = now() - max(backed_up, app.settings.get(_REMINDED, 0)) > _QUIET_SECONDS
        if not (self._may_be_cleared and is_due) or app.store.trouble:
            return
        at_risk = sum(
            each.over and each.updated > backed_up for each in await app.store.summaries()
        )
        if at_risk >= _GAMES_WORTH_A_REMINDER:
            app.settings.set(_REMINDED, int(now()))
            text = _("This browser may clear your games one day. A backup keeps them safe.")
            notify(text, "back-up", (_("Back up"), lambda: back_up(app)), sticky=True)

    async def offer_import(self) -> None:
        """An installed app may start empty although the browser beside it holds games."""
        app = self._app
        if not is_installed() or app.game.record.events or app.store.trouble:
            return
        if all(summary.is_unplayed for summary in await app.store.summaries()):
            text = _("Played in the browser before? Back up your games there, then import them.")
            notify(text, "import", (_("Import"), self._import), sticky=True)

    def _import(self) -> None:
        from outfox_web.page.parts.sharing.importing import ImportDialog

        dismiss("import")
        ImportDialog(self._app)
