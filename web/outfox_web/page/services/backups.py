"""Reminds the player to back up where games may be cleared, and to import in a new app."""

from outfox_engine.language import _
from outfox_web.page.kit.device import is_installed
from outfox_web.page.kit.overlays import dismiss, notify
from outfox_web.page.model.change import Change
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.storage.browser import request_persistence
from outfox_web.storage.formats import now

_REMINDED = "reminded_to_back_up"
_QUIET_SECONDS = 7 * 24 * 60 * 60
_GAMES_WORTH_A_REMINDER = 3


def install(app: App) -> None:
    has_asked = is_kept = False

    async def ask() -> None:
        nonlocal is_kept
        is_kept = await request_persistence()

    def follow(change: Change) -> None:
        nonlocal has_asked
        position = change.game.position
        if change.game.record.events:
            dismiss("import")
        # Some browsers put the question to the player, so it waits until there is a turn to lose.
        if not has_asked and (position.turn or position.round > 1):
            has_asked = True
            spawn(ask())
        if change.finishes and not (is_kept or app.store.trouble):
            spawn(_remind(app))

    app.on_ready.append(lambda: _offer_import(app))
    app.watchers.append(follow)


async def _remind(app: App) -> None:
    """At most once a week, and only when several finished games are in no backup."""
    from outfox_web.page.parts.sharing.files import BACKED_UP, back_up

    backed_up = app.settings.get(BACKED_UP, 0)
    if now() - max(backed_up, app.settings.get(_REMINDED, 0)) <= _QUIET_SECONDS:
        return
    at_risk = [each for each in await app.store.summaries() if each.updated > backed_up]
    if sum(each.over for each in at_risk) >= _GAMES_WORTH_A_REMINDER:
        app.settings.set(_REMINDED, int(now()))
        text = _("This browser may clear your games one day. A backup keeps them safe.")
        notify(text, "back-up", (_("Back up"), lambda: back_up(app)), sticky=True)


async def _offer_import(app: App) -> None:
    """An installed app may start empty although the browser beside it holds games."""

    def show_import() -> None:
        from outfox_web.page.parts.sharing.importing import ImportDialog

        dismiss("import")
        ImportDialog(app)

    if not is_installed() or app.game.record.events or app.store.trouble:
        return
    if all(summary.is_unplayed for summary in await app.store.summaries()):
        text = _("Played in the browser before? Back up your games there, then import them.")
        notify(text, "import", (_("Import"), show_import), sticky=True)
