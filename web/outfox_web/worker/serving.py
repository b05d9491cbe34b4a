"""Ties a job's code to its declaration, so that the type checker holds one to the other."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TypeAlias, TypeVar

from outfox_web.jobs import Job, Request, Result, wire
from outfox_web.worker.context import Context

Value = TypeVar("Value")
Results: TypeAlias = AsyncGenerator[Value | None, None]
"""A job yields None between slices of work, so that others can run and it can be cancelled."""
Runner: TypeAlias = Callable[[wire.Json, Context], Results[wire.Json]]


def serves(
    job: Job[Request, Result],
) -> Callable[[Callable[[Request, Context], Results[Result]]], Runner]:
    """Decorate the function that does this job. It then takes and yields JSON."""

    def decorate(work: Callable[[Request, Context], Results[Result]]) -> Runner:
        async def run(request: wire.Json, context: Context) -> Results[wire.Json]:
            async with aclosing(work(wire.decode(job.request, request), context)) as results:
                async for result in results:
                    yield wire.encode(result)

        return run

    return decorate
