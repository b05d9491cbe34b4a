"""All that the logic needs of the page. The playing screen provides it, and so do the tests."""

from collections.abc import Callable
from typing import Protocol

from outfox_engine import Move
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.model.query import Query
from outfox_web.page.model.solver_client import SolverClient


class Timer(Protocol):
    def cancel(self) -> None: ...


class Front(Protocol):
    @property
    def is_covered(self) -> bool:
        """Whether home, a dialog or a screen hides the board."""

    @property
    def is_hidden(self) -> bool:
        """Whether the page is in the background."""

    @property
    def wants_motion(self) -> bool: ...

    def later(self, seconds: float, action: Callable[[], object]) -> Timer: ...

    def notify(
        self, text: str, key: str, action: tuple[str, Callable[[], object]] | None = None
    ) -> None: ...

    def dismiss(self, key: str) -> None: ...

    def point_at(self, move: Move) -> None:
        """Show the move that a computer is about to make."""

    def ask_for_dice(self) -> None:
        """Open the keypad for the throw that is due."""

    def warn(self, blunder: Verdict, throw: Callable[[], None]) -> None:
        """Open the tutor's dialog. The player may take the move back, `throw`, or do neither."""


class Work:
    """A wait and a request to the worker that are called off together."""

    def __init__(self, front: Front, solver: SolverClient) -> None:
        self.query = Query(solver)
        self._front = front
        self._timer: Timer | None = None

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        self._timer = self._front.later(seconds, action)

    def cancel(self) -> None:
        self.query.cancel()
        if self._timer:
            self._timer.cancel()
