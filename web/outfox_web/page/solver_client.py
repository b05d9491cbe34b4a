"""The page's side of the solver's worker."""

import itertools
import json
from collections.abc import Callable
from typing import Any

from outfox_engine.language import _

Message = dict[str, Any]
Post = Callable[[str], None]
StartWorker = Callable[[Callable[[str], None], Callable[[str], None]], Post]
"""Takes what to call with each message and with the cause of the worker's end."""


class Ticket:
    """One request. Once it is cancelled, none of its callbacks is called."""

    def __init__(
        self,
        text: str,
        on_result: Callable[[Message], object],
        on_error: Callable[[str], object],
        on_done: Callable[[], object] | None,
        cancel: Callable[[], None],
    ) -> None:
        self.text = text
        self.on_result = on_result
        self.on_error = on_error
        self.on_done = on_done
        self.cancel = cancel
        self.repeatable = True


class SolverClient:
    """Asks one long-lived worker, and replaces it when it dies."""

    def __init__(self, start_worker: StartWorker | None = None) -> None:
        self._start_worker = start_worker or _BrowserWorkers().start
        self._post: Post | None = None
        self._tickets: dict[int, Ticket] = {}
        self._numbers = itertools.count(1)

    def start(self) -> None:
        """Start the worker ahead of the first request."""
        self._connection()

    def ask(
        self,
        job: str,
        request: Message,
        on_result: Callable[[Message], object],
        on_error: Callable[[str], object],
        on_done: Callable[[], object] | None = None,
        background: bool = False,
    ) -> Ticket:
        """Run a job: `on_result` gets each result, then either `on_done` or `on_error` is called.

        `on_error` gets a sentence for the player. A background job gives way to all others.
        """
        number = next(self._numbers)
        text = json.dumps({"id": number, "job": job, "request": request, "background": background})
        ticket = Ticket(text, on_result, on_error, on_done, lambda: self._cancel(number))
        self._tickets[number] = ticket
        self._connection()(text)
        return ticket

    def _connection(self) -> Post:
        if self._post is None:
            self._post = self._start_worker(self._receive, self._recover)
        return self._post

    def _cancel(self, number: int) -> None:
        if self._tickets.pop(number, None) and self._post is not None:
            self._post(json.dumps({"cancel": number}))

    def _receive(self, text: str) -> None:
        message = json.loads(text)
        if (ticket := self._tickets.get(message["id"])) is None:
            return
        if "result" in message:
            ticket.repeatable = False  # Or else the caller would get results twice.
            ticket.on_result(message["result"])
            return
        del self._tickets[message["id"]]
        if "error" in message:
            ticket.on_error(_("The adviser could not work this out."))
            raise RuntimeError(f"A job failed in the worker:\n{message['trace']}")
        if ticket.on_done:
            ticket.on_done()

    def _recover(self, _cause: str) -> None:
        """Repeat each unanswered request once, in a new worker, and fail the others."""
        self._post = None
        lost = {number: ticket for number, ticket in self._tickets.items() if not ticket.repeatable}
        for ticket in self._tickets.values():
            if ticket.repeatable:
                ticket.repeatable = False
                self._connection()(ticket.text)
        for number, ticket in lost.items():
            if self._tickets.pop(number, None):  # An earlier callback may have cancelled it.
                ticket.on_error(_("The adviser has stopped. Please try again."))


class _BrowserWorkers:
    """Starts real workers, and frees the callbacks of the one before."""

    def __init__(self) -> None:
        self._proxies: list[Any] = []

    def start(self, on_message: Callable[[str], None], on_end: Callable[[str], None]) -> Post:
        from outfox_boot import startSolver
        from pyodide.ffi import create_once_callable, create_proxy

        for proxy in self._proxies:
            proxy.destroy()
        self._proxies = [create_proxy(on_message)]
        post: Post = startSolver(*self._proxies, create_once_callable(on_end))
        return post
