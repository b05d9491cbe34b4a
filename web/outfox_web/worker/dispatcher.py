"""Runs the page's requests as interleaved jobs.

In:  `{"id", "job", "request", "background"}` starts a job, and `{"cancel": id}` stops it.
Out: `{"id", "result"}` any number of times, then `{"id", "done"}` or `{"id", "error"}`.
"""

import asyncio
import traceback
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from importlib import import_module
from typing import Any

from outfox_web.worker.context import Context

Message = dict[str, Any]
Job = Callable[[Message, Context], AsyncGenerator[Message | None]]
Solve = Callable[[bytes, bytes], Awaitable[bytes]]


def find_job(name: str) -> Job:
    job: Job = import_module(f"outfox_web.worker.jobs.{name}").run
    return job


class Dispatcher:
    """Foreground jobs take turns. Background jobs run only while none of those can."""

    def __init__(
        self, send: Callable[[Message], None], solve: Solve, find: Callable[[str], Job] = find_job
    ) -> None:
        self._send = send
        self._solve = solve
        self._find = find
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._foreground = _Foreground()

    def receive(self, message: Message) -> None:
        if "cancel" in message:
            if task := self._tasks.get(message["cancel"]):
                task.cancel()
            return
        ticket = message["id"]
        self._tasks[ticket] = asyncio.ensure_future(self._answer(message))
        self._tasks[ticket].add_done_callback(lambda _task: self._tasks.pop(ticket))

    async def _answer(self, message: Message) -> None:
        ticket = message["id"]
        turn = _Turn(self._foreground, self._solve, background=message["background"])
        turn.claim()
        try:
            await turn.wait()
            async with aclosing(self._find(message["job"])(message["request"], turn)) as results:
                async for result in results:
                    if result is not None:
                        self._send({"id": ticket, "result": result})
                    await turn.wait()
        except Exception as error:
            self._send({"id": ticket, "error": str(error), "trace": traceback.format_exc()})
        else:
            self._send({"id": ticket, "done": True})
        finally:
            turn.release()


class _Foreground:
    """The foreground jobs that have work for the interpreter."""

    def __init__(self) -> None:
        self.busy: set[_Turn] = set()
        self.left = asyncio.Event()


class _Turn:
    """One job's claim on the interpreter. It is also the job's `Context`."""

    def __init__(self, foreground: _Foreground, solve: Solve, *, background: bool) -> None:
        self._foreground = foreground
        self._solve = solve
        self._background = background

    def claim(self) -> None:
        if not self._background:
            self._foreground.busy.add(self)

    def release(self) -> None:
        self._foreground.busy.discard(self)
        self._foreground.left.set()

    async def wait(self) -> None:
        await asyncio.sleep(0)  # Lets messages in, a cancellation among them.
        while self._background and self._foreground.busy:
            self._foreground.left.clear()
            await self._foreground.left.wait()

    async def cp_sat(self, model: bytes, parameters: bytes, /) -> bytes:
        self.release()
        try:
            return await self._solve(model, parameters)
        finally:
            self.claim()
