"""Work that goes on in the background."""

import asyncio
import inspect
from collections.abc import Awaitable
from typing import Any

_running: set[asyncio.Future[Any]] = set()


def spawn(work: Awaitable[object]) -> None:
    """Run `work` in the background. The event loop alone would not keep it alive."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


def finish(result: object) -> None:
    """Let the result of a callback run on, if it is a coroutine."""
    if inspect.isawaitable(result):
        spawn(result)
