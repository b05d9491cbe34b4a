"""Stores a sequel's files when it is chosen, and says what works offline."""

from collections.abc import Callable

from js import window
from outfox_boot import takeNewest, whenStored

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web import on_demand
from outfox_web.page.kit.dom import el, on
from outfox_web.page.kit.overlays import notify
from outfox_web.page.model.change import Change, Occasion
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.reloading import reload_page

_SEQUEL_NOTICE = "adviser"
_TOLD_OF_OFFLINE = "told_of_offline"


def install(app: App) -> None:
    offline = Offline(app)
    app.on_ready.append(offline.start)
    app.watchers.append(offline.follow)
    app.settings_sections.append(lambda: el("p.muted.small", offline.note(), id="offline-note"))
    on(window, "online", lambda _event: offline.store_sequels())


class Offline:
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked_for = {FIRST_GAME}
        """The games that are stored or on their way. The first one comes with the site."""
        self._stored: set[Rules] = set()
        self._why_lacking: dict[Rules, str] = {}

    async def start(self) -> None:
        self.store_sequels()
        await whenStored
        self._arrived(FIRST_GAME)

    def follow(self, change: Change) -> None:
        if change.cause in (Occasion.OPENED, Occasion.CHOSEN):
            self.store_sequels()

    def store_sequels(self) -> None:
        for sequel in self._games_in_use() - self._asked_for:
            self._asked_for.add(sequel)
            spawn(self._store(sequel))

    def note(self) -> str:
        if lacking := self._games_in_use() & self._why_lacking.keys():
            return " ".join(self._why_lacking[sequel] for sequel in lacking)
        if self._is_all_stored():
            return _("Works offline, hints included.")
        return _("Not stored for offline play yet.")

    def _games_in_use(self) -> set[Rules]:
        return {self._app.chosen_rules, self._app.game.record.rules}

    def _is_all_stored(self) -> bool:
        return self._stored >= self._asked_for | self._games_in_use()

    async def _store(self, sequel: Rules) -> None:
        try:
            is_stored = await on_demand.store_all_of(sequel)
        except on_demand.ReplacedError:
            text = _("{game} needs the new version for hints and computers.")
            self._failed(sequel, text, (_("Update"), lambda: reload_page(self._app, takeNewest)))
        except on_demand.NotFetchedError:
            text = _(
                "{game} needs a connection once for hints and computers. You can play without them."
            )
            self._failed(sequel, text)
        else:
            if self._why_lacking.pop(sequel, None) and is_stored:
                text = _("Hints for {game} are here now, and work offline.")
                notify(text.format(game=game_name(sequel)), _SEQUEL_NOTICE)
            if is_stored:
                self._arrived(sequel)

    def _failed(
        self, sequel: Rules, text: str, remedy: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        self._asked_for.remove(sequel)
        self._why_lacking[sequel] = text.format(game=game_name(sequel))
        if sequel in self._games_in_use():
            notify(self._why_lacking[sequel], _SEQUEL_NOTICE, remedy)

    def _arrived(self, rules: Rules) -> None:
        self._stored.add(rules)
        if self._is_all_stored() and not self._app.settings.get(_TOLD_OF_OFFLINE, False):
            self._app.settings.set(_TOLD_OF_OFFLINE, True)
            notify(_("Outfox now works offline, hints included."), "offline")
