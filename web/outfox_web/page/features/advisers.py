"""Fetches a sequel's adviser when the game is chosen, and says so if that has to wait."""

from js import window

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_engine.words import game_name
from outfox_web.jobs.advice import FETCH_ADVISER
from outfox_web.page.app import App
from outfox_web.page.dom import on
from outfox_web.page.overlays import notify

_NOTICE = "adviser"


def install(app: App) -> None:
    advisers = Advisers(app)
    app.on_ready.append(advisers.fetch)
    app.on_choice.append(lambda _rules: advisers.fetch())
    app.on_open.append(lambda _game: advisers.fetch())
    app.menu_notes.append(advisers.note)
    on(window, "online", lambda _event: advisers.fetch())


class Advisers:
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked_for = {FIRST_GAME}
        """The games whose adviser is here or on its way. The first game's comes with the site."""
        self._missing: set[Rules] = set()

    def fetch(self) -> None:
        for rules in self._games_in_use() - self._asked_for:
            self._ask(rules)

    def note(self) -> str | None:
        return " ".join(map(_why_no_hints, self._games_in_use() & self._missing)) or None

    def _games_in_use(self) -> set[Rules]:
        return {self._app.chosen_rules, self._app.game.record.rules}

    def _ask(self, rules: Rules) -> None:
        def failed(_message: str) -> None:
            self._asked_for.remove(rules)
            self._missing.add(rules)
            if rules in self._games_in_use():
                notify(_why_no_hints(rules), _NOTICE)

        self._asked_for.add(rules)
        self._app.solver.ask(FETCH_ADVISER, rules, self._arrived, failed, background=True)

    def _arrived(self, rules: Rules) -> None:
        if rules in self._missing:
            self._missing.remove(rules)
            text = _("Hints for {game} are here now, and work offline.")
            notify(text.format(game=game_name(rules)), _NOTICE)


def _why_no_hints(rules: Rules) -> str:
    text = _("{game} needs a connection once for hints and computers. You can play without them.")
    return text.format(game=game_name(rules))
