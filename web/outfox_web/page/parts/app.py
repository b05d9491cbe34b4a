"""What the screens share: the referee, and the places in which each offers its own parts."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from inspect import signature
from typing import TYPE_CHECKING

from outfox_web.page.model.game import Game
from outfox_web.page.model.referee import Referee
from outfox_web.page.parts.extensions import Actions, Entry
from outfox_web.storage import SavedGame, Store

if TYPE_CHECKING:
    from outfox_web.page.board.view import Board
    from outfox_web.page.kit.dom import Node
    from outfox_web.page.model.home import Card
    from outfox_web.page.model.settings import Settings
    from outfox_web.page.model.solver_client import SolverClient
    from outfox_web.page.parts.hints.panel import Hints


class App(Referee):
    board: Board
    hints: Hints
    """Both are the playing screen's."""

    def __init__(
        self, store: Store, solver: SolverClient, settings: Settings, saved: SavedGame | None
    ) -> None:
        super().__init__(store, solver, settings, saved)
        self.on_ready: list[Callable[[], object]] = []

        self.actions = Actions()
        self.addresses: dict[str, Callable[..., object]] = {}
        """What `#open=KEY` opens. With `#open=KEY/TEXT` it gets the text. Any may be async."""
        self.waiting: list[Callable[[], Awaitable[Iterable[Card]]]] = []
        """Each gives cards for the home screen. It is asked whenever they may have changed."""
        self.menu: list[Entry] = []
        """What can be done with the game on the board."""
        self.settings_sections: list[Callable[[], Node]] = []
        self.offers: list[Callable[[Game], tuple[str, Callable[[], object]] | None]] = []
        """Each may give the main button a label and an action while nobody here can move."""
        self.panel_sections: list[Callable[[Game], Node]] = []
        self.result_sections: list[Callable[[Game], Node]] = []
        self.result_buttons: list[Entry] = []

    def go(self, address: str) -> object:
        """Open what has this address, or else the home screen. The result may be a coroutine."""
        key, *text = address.split("/", 1)
        opener = self.addresses.get(key, self.addresses["home"])
        return opener(*text) if text and signature(opener).parameters else opener()
