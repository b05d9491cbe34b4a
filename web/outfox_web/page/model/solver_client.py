"""The page's side of the solver's worker."""

import itertools
import json
from collections.abc import Callable
from dataclasses import dataclass

from outfox_engine.language import N_, _
from outfox_web.jobs import Job, Request, Result, wire

Post = Callable[[str], None]
StartWorker = Callable[[Callable[[str], None], Callable[[str], None]], Post]
"""Takes what to call with each message, and what to call with the cause of the worker's end."""

_NETWORK, _OVERRUN = "network", "overrun"
_EXPLANATIONS = {
    _NETWORK: N_("The adviser is not on this device yet. It needs a connection to load."),
    _OVERRUN: N_("The adviser took too long over this."),
}
"""By the cause of a worker's end, as solver-link.js names it."""
_STOPPED = N_("The adviser has stopped. Please try again.")


@dataclass
class _Pending:
    message: wire.Start
    on_result: Callable[[wire.Json], object]
    on_error: Callable[[str], object]
    on_done: Callable[[], object] | None
    repeatable: bool = True


class SolverClient:
    """Asks one long-lived worker, and replaces it when it dies."""

    def __init__(self, start_worker: StartWorker) -> None:
        self._start_worker = start_worker
        self._post: Post | None = None
        self._pending: dict[int, _Pending] = {}
        self._numbers = itertools.count(1)

    def start(self) -> None:
        """Start the worker ahead of the first request."""
        self._connection()

    def submit(
        self,
        job: Job[Request, Result],
        request: Request,
        on_result: Callable[[Result], object],
        on_error: Callable[[str], object],
        on_done: Callable[[], object] | None,
        background: bool,
    ) -> int:
        """For `Query` alone, which explains the arguments. Gives the number to `cancel`."""
        number = next(self._numbers)

        def answered(result: wire.Json) -> None:
            on_result(wire.decode(job.result, result))

        data = wire.encode(request)
        message = wire.Start(id=number, job=job.name, request=data, background=background)
        self._pending[number] = _Pending(message, answered, on_error, on_done)
        self._send(message)
        return number

    def cancel(self, number: int) -> None:
        if self._pending.pop(number, None) and self._post is not None:
            self._send({"cancel": number})

    def _send(self, message: wire.ToWorker) -> None:
        self._connection()(json.dumps(message))

    def _connection(self) -> Post:
        if self._post is None:
            self._post = self._start_worker(self._receive, self._recover)
        return self._post

    def _receive(self, text: str) -> None:
        message: wire.ToPage = json.loads(text)
        if (pending := self._pending.get(message["id"])) is None:
            return
        if "result" in message:
            pending.repeatable = False  # A repeat would deliver this result twice.
            pending.on_result(message["result"])
            return
        del self._pending[message["id"]]
        if "error" in message:
            pending.on_error(_("The adviser could not work this out."))
            raise RuntimeError(f"A job failed in the worker:\n{message['trace']}")
        if "not_fetched" in message:
            pending.on_error(_(_EXPLANATIONS[_NETWORK]))
        elif pending.on_done:
            pending.on_done()

    def _recover(self, cause: str) -> None:
        """Repeat each unanswered request once, in a new worker, and fail the others.

        Nothing is repeated after an overrun, since it would only take as long again.
        """
        self._post = None
        lost = []
        for number, pending in self._pending.items():
            if pending.repeatable and cause != _OVERRUN:
                pending.repeatable = False
                self._send(pending.message)
            else:
                lost.append(number)
        for number in lost:
            # An earlier callback may have cancelled this request.
            if failed := self._pending.pop(number, None):
                failed.on_error(_(_EXPLANATIONS.get(cause, _STOPPED)))
