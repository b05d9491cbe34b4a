"""What the hints need of the `App`, which in turn holds them."""

from typing import Protocol

from outfox_engine import Event
from outfox_web.page.extensions import Actions
from outfox_web.page.game import Game
from outfox_web.page.settings import Settings
from outfox_web.page.solver_client import SolverClient


class Host(Protocol):
    game: Game
    settings: Settings
    solver: SolverClient
    actions: Actions

    def play(self, *events: Event) -> None: ...

    def save(self) -> None: ...
