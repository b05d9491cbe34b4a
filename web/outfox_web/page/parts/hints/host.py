"""What the hints need of the `App`, which in turn holds them."""

from typing import Protocol

from outfox_engine import Event
from outfox_web.page.model.game import Game
from outfox_web.page.model.settings import Settings
from outfox_web.page.model.solver_client import SolverClient
from outfox_web.page.parts.extensions import Actions


class Host(Protocol):
    game: Game
    settings: Settings
    solver: SolverClient
    actions: Actions

    def play(self, *events: Event) -> None: ...

    def save(self) -> None: ...
