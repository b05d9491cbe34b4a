"""The one way to ask the solver's worker, and to cancel."""

from collections.abc import Callable

from outfox_web.jobs import Job, Request, Result
from outfox_web.page.model.solver_client import SolverClient


def _ignore(_answer: object) -> None:
    pass


class Query:
    """Holds one request at a time: a new one cancels the last, and all its follow-ups.

    A screen keeps one, makes any others by `follow_up`, and cancels it when it closes.
    """

    def __init__(self, solver: SolverClient) -> None:
        self.request: object = None
        """What was asked last, unless that was cancelled."""
        self._solver = solver
        self._number: int | None = None
        self._follow_ups: list[Query] = []

    def ask(
        self,
        job: Job[Request, Result],
        request: Request,
        on_result: Callable[[Result], object] = _ignore,
        on_error: Callable[[str], object] = _ignore,
        on_done: Callable[[], object] | None = None,
        *,
        background: bool = False,
    ) -> None:
        """Run a job: `on_result` gets each result, then either `on_done` or `on_error` is called.

        `on_error` gets a sentence for the player. A background job gives way to all others.
        """
        self.cancel()
        self.request = request
        self._number = self._solver.submit(job, request, on_result, on_error, on_done, background)

    def follow_up(self) -> "Query":
        """A further query, which is cancelled with this one."""
        self._follow_ups.append(query := Query(self._solver))
        return query

    def cancel(self) -> None:
        """None of the callbacks is called after this."""
        if self._number:
            self._solver.cancel(self._number)
        self._number = self.request = None
        while self._follow_ups:
            self._follow_ups.pop().cancel()
