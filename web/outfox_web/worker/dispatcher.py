"""Runs the page's requests as interleaved jobs. `outfox_web.jobs.wire` has the messages."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from importlib import import_module

from outfox_web.jobs.wire import Start, ToPage, ToWorker
from outfox_web.on_demand import NotFetchedError
from outfox_web.worker.serving import Runner

Solve = Callable[[bytes, bytes], Awaitable[bytes]]


def find_job(name: str) -> Runner:
    run: Runner = import_module(f"outfox_web.worker.jobs.{name}").run
    return run


class Dispatcher:
    """Foreground jobs take turns. Background jobs run only while none of those can."""

    def __init__(
        self, send: Callable[[ToPage], None], solve: Solve, find: Callable[[str], Runner] = find_job
    ) -> None:
        self._send = send
        self._solve = solve
        self._find = find
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._foreground = _Foreground()

    def receive(self, message: ToWorker) -> None:
        if "cancel" in message:
            if task := self._tasks.get(message["cancel"]):
                task.cancel()
            return
        number = message["id"]
        self._tasks[number] = asyncio.ensure_future(self._answer(message))
        self._tasks[number].add_done_callback(lambda _task: self._tasks.pop(number))

    async def _answer(self, message: Start) -> None:
        number = message["id"]
        slot = _Slot(self._foreground, self._solve, background=message["background"])
        slot.claim()
        try:
            await slot.wait()
            async with aclosing(self._find(message["job"])(message["request"], slot)) as results:
                async for result in results:
                    if result is not None:
                        self._send({"id": number, "result": result})
                    await slot.wait()
        except NotFetchedError as error:
            self._send({"id": number, "not_fetched": str(error)})
        except Exception as error:
            self._send({"id": number, "error": str(error), "trace": traceback.format_exc()})
        else:
            self._send({"id": number, "done": True})
        finally:
            slot.release()


class _Foreground:
    """The foreground jobs that have work for the interpreter."""

    def __init__(self) -> None:
        self.busy: set[_Slot] = set()
        self.left = asyncio.Event()


class _Slot:
    """One job's share of the interpreter, and the `Context` that the job is given."""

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
        await asyncio.sleep(0)  # This lets new messages in, which may cancel the job.
        while self._background and self._foreground.busy:
            self._foreground.left.clear()
            await self._foreground.left.wait()

    async def cp_sat(self, model: bytes, parameters: bytes, /) -> bytes:
        self.release()
        try:
            return await self._solve(model, parameters)
        finally:
            self.claim()
